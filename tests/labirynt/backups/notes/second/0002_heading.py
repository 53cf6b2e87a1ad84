from django.db import migrations
from django.db.models.functions import Upper


def shout(apps, schema_editor):
    apps.get_model("notes", "Note").objects.update(heading=Upper("heading"))


class Migration(migrations.Migration):
    dependencies = [("notes", "0001_initial")]
    operations = [migrations.RenameField("Note", "title", "heading"), migrations.RunPython(shout)]
