from tests.labirynt.people import ADMIN, ADMINS, HOST, NOBODY, routes

# The site-wide tests run as a server, which has no waiting room. See test_phones.py.
PAGES = {"connect_phones": HOST, **routes("pick_name wait_for_host", NOBODY)}
PAGES |= routes("all_libraries", ADMINS)
PAGES |= routes("library_groups visit_rows attendance_rows done_rows", ADMIN)
PAGES |= routes("finale_rows consent_rows overdue_rows", ADMIN)
NOT_TYPED = {"accounts.PrintedCards": "address"}
SPECIAL = {"pick_name": {"token": "secret"}, "wait_for_host": {"token": "secret"}}
NEEDS_NO_CLASS = {"accounts.PrintedCards": "the laptop's own address"}


def furnish(world):
    return {"secret": "none"}
