from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("evaluation", "0003_reported_periods")]

    operations = [
        migrations.RemoveField(model_name="funderreport", name="group_ids"),
        migrations.RemoveField(model_name="funderreport", name="library"),
    ]
