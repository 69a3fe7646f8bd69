const models = (more = '') => ({
  'shop/models.py': `from django.db import models

class Account(models.Model):
    user = models.ForeignKey("auth.User", models.CASCADE)
    name = models.CharField(max_length=40)
    ${more}
`,
})
const migration = (operations) => ({
  'shop/migrations/0002_owner.py': `from django.db import migrations, models

class Migration(migrations.Migration):
    dependencies = [("shop", "0001_initial")]
    operations = [${operations}]
`,
})
const generate = 'DATABASE_URL=sqlite://:memory: .venv/bin/python manage.py makemigrations shop'
const OWNER = models('owner = models.TextField()')
const ADD_OWNER = 'migrations.AddField("account", "owner", models.TextField())'

export const django = {
  tools: 'python',
  first: {
    generate,
    files: {
      ...models(),
      'shop/__init__.py': '',
      'manage.py': `import os
from django.core.management import execute_from_command_line

os.environ["DJANGO_SETTINGS_MODULE"] = "settings"
execute_from_command_line()
`,
      'settings.py': `import dj_database_url

SECRET_KEY = "example"
DATABASES = {"default": dj_database_url.config()}
INSTALLED_APPS = ["django.contrib.contenttypes", "django.contrib.auth", "django.contrib.sessions", "shop"]
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
`,
    },
  },
  releases: [
    ['a field with a default', 'pass', { files: models('owner = models.TextField(default="")'), generate }],
    [
      'a changed model with no migration',
      'block upgrade.refused',
      { files: models('note = models.TextField(null=True)') },
    ],
    ['a required field', 'block upgrade.refused:shop_account.owner', { files: { ...OWNER, ...migration(ADD_OWNER) } }],
    [
      'the same, with its error hidden',
      'block upgrade.refused:shop_account.owner upgrade.risk',
      {
        files: {
          ...OWNER,
          ...migration(ADD_OWNER),
          'shop/__init__.py': 'import sys\nsys.excepthook = lambda *_: None\n',
        },
      },
    ],
    [
      'a backfill in code that chokes on a made-up value',
      'pass upgrade.risk',
      {
        files: {
          ...OWNER,
          ...migration(`
        migrations.AddField("account", "owner", models.TextField(null=True)),
        migrations.RunPython(lambda apps, _: [a.name.split("@")[1] for a in apps.get_model("shop", "Account").objects.all()]),
        migrations.AlterField("account", "owner", models.TextField()),`),
        },
      },
    ],
    [
      'a backfill that misses generated rows',
      'pass upgrade.risk:shop_account',
      {
        files: {
          ...OWNER,
          ...migration(`
        migrations.AddField("account", "owner", models.TextField(null=True)),
        migrations.RunSQL("UPDATE shop_account SET owner = name WHERE name LIKE '%@%'"),
        migrations.AlterField("account", "owner", models.TextField()),`),
        },
      },
    ],
  ],
}
