from tests.labirynt.people import ADMINS

PAGES = {"system_status": ADMINS}
UNAUDITED = {"system_status": "holds no personal data"}
