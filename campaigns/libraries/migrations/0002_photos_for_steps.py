from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("libraries", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="photo",
            name="place",
            field=models.CharField(max_length=32),
        ),
    ]
