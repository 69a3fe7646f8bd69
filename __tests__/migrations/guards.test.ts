// A new guard is a repair only if a new database still takes the steps.
import { inCode } from '../../src/checks/migrations/edits/code.js'
import { loadTool } from '../../src/checks/migrations/tools/index.js'

/**
 * Each row is the released steps, and the same with a guard. In that, `@` stands for the steps, and `«a|b»` is `a` the
 * right way round and `b` the wrong way. A row with no `«»` is wrong.
 */
function guards(toolName, path, rows, wrap = (code) => code) {
  test.each(rows)('%s in %j', async (steps, guarded) => {
    const tool = await loadTool(toolName)
    const isRepair = (way) => {
      const text = wrap(guarded.replace(/«(.*?)\|(.*?)»/gs, way).replaceAll('@', steps))
      return inCode({ path, text: wrap(steps) }, { path, text }, tool).isRepair ?? false
    }
    expect([isRepair('$1'), isRepair('$2')]).toEqual([guarded.includes('«'), false])
  })
}

describe('SQL', () => {
  const lacks = (query) => `IF «NOT |»EXISTS (SELECT 1 FROM ${query}) THEN @ END IF;`
  const has = (query) => lacks(query).replace('NOT |', '|NOT ')
  const column = (name) =>
    `information_schema.columns WHERE table_schema = 'public' AND column_name = '${name}' AND table_name = 'meter'`
  const rows = [
    ['ALTER TABLE meter ADD site int;', lacks(column('site'))],
    ['ALTER TABLE meter ADD COLUMN "siteId" int UNIQUE;', lacks(column('siteId'))],
    ['ALTER TABLE meter DROP site;', has(column('site'))],
    ['ALTER TABLE meter ALTER site TYPE text;', has(column('site'))],
    ['ALTER TABLE meter RENAME site TO place;', has(column('site'))],
    ['ALTER TABLE meter RENAME site TO place;', lacks(column('place'))],
    ['ALTER TABLE meter ADD site int;', has("pg_tables WHERE tablename = 'meter'")],
    ['CREATE INDEX by_site ON meter (site);', has("pg_catalog.pg_class WHERE relname = 'meter'")],
    ['DROP INDEX a; CREATE INDEX a ON meter (site);', has("pg_indexes WHERE indexname = 'a'")],
    ["ALTER TYPE unit ADD VALUE 'kg';", lacks("pg_enum, pg_type WHERE typname = 'unit' AND enumlabel = 'kg'")],
    [
      'ALTER TABLE meter ADD CONSTRAINT positive CHECK (a > 0);',
      lacks("information_schema.table_constraints WHERE constraint_name = 'positive'"),
    ],
    ['ALTER TABLE meter ADD site int;', `IF NOT EXISTS (SELECT 1 FROM ${column('place')}) THEN @ END IF;`],
    ['ALTER TABLE meter ADD site int;', `IF EXISTS (SELECT 1 FROM ${column('place')}) THEN @ END IF;`],
    ['ALTER TABLE post ADD site int;', `IF NOT EXISTS (SELECT 1 FROM ${column('site')}) THEN @ END IF;`],
    ['ALTER TABLE post DROP site;', `IF EXISTS (SELECT 1 FROM ${column('site')}) THEN @ END IF;`],
    ['CREATE TABLE meter (site int);', lacks(column('site'))],
    ['DROP INDEX a;', has("pg_indexes WHERE tablename = 'meter' AND indexname = 'a'")],
    ['ALTER INDEX a RENAME TO b;', has("pg_indexes WHERE indexname = 'a'")],
    [
      'ALTER TABLE meter ADD site int;',
      "IF EXISTS (SELECT 1 FROM pg_indexes WHERE tablename = 'meter') THEN @ END IF;",
    ],
    ['CREATE TABLE a ();', 'IF NOT EXISTS (SELECT 1 FROM pg_tables) THEN @ END IF;'],
    [
      'CREATE TABLE a ();',
      "IF NOT EXISTS (SELECT 1 FROM pg_tables WHERE tablename = 'a') AND EXISTS (SELECT 1 FROM plan) THEN @ END IF;",
    ],
    [
      'CREATE TABLE a ();',
      lacks("pg_tables WHERE lower(tablename) = 'a' AND schemaname = ANY (current_schemas(true))"),
    ],
    [
      "ALTER TYPE unit ADD VALUE 'kg';",
      "IF EXISTS (SELECT 1 FROM pg_enum, pg_type WHERE typname = 'unit' AND enumlabel = 'g') THEN @ END IF;",
    ],
    [
      'CREATE TABLE public.a ();',
      "IF NOT EXISTS (SELECT 1 FROM pg_tables WHERE schemaname = 'public' AND tablename = 'b') THEN @ END IF;",
    ],
    [
      'DROP TABLE a; CREATE TABLE b ();',
      "IF NOT EXISTS (SELECT 1 FROM pg_tables WHERE tablename = 'b') THEN DROP TABLE a; END IF; CREATE TABLE b ();",
    ],
  ]
  guards('goose', '1.sql', rows, (code) => `DO $$ BEGIN ${code} END $$;`)
  guards('goose', '1.sql', [
    ['CREATE INDEX a ON b (c);', "IF «NOT |»EXISTS (SELECT 1 FROM sys.indexes WHERE name = 'a') @"],
  ])
})

describe('Rails', () => {
  const ADD = 'add_column :meters, :site, :string'
  guards('rails', '1.rb', [
    [ADD, '@ «unless|if» column_exists?(:meters, :site)'],
    [ADD, '@ if «!|»column_exists?(:meters, :site)'],
    [ADD, '@ «if|unless» table_exists?(:meters)'],
    [ADD, 'return «if|unless» column_exists?(:meters, :site)\n@'],
    [ADD, '«if|unless» column_exists?(:meters, :site)\nsay 1\nelse\n@\nend'],
    [ADD, '@ unless column_exists?(:meters, :«site|place»)'],
    [ADD, '@ if table_exists?(:«meters|legacy»)'],
    [ADD, '@ unless column_exists?(:«meters|users», :site)'],
    [ADD, '@ if «table|index»_exists?(:meters)'],
    ['change_column :meters, :site, :text', '@ if «column|index»_exists?(:meters, :site)'],
    [ADD, 'if column_exists?(:meters, :site)\nsay 1\nelsif quick\n@\nend'],
    [
      'change_table :meters do |t|\nt.string :site\nend',
      'change_table :meters do |t|\nt.string :site unless column_exists?(:«meters|users», :site)\nend',
    ],
    ['remove_column :meters, :site', '@ «if|unless» column_exists?(:meters, :site)'],
    ['add_index :meters, :site', '@ «if|unless» column_exists?(:meters, :site)'],
    ['add_index :meters, [:a, :b]', '@ «unless|if» index_exists?(:meters, [:a, :b], unique: false)'],
    ['add_reference :meters, :user', '@ «unless|if» column_exists?(:meters, :user_id)'],
    ['add_column :meters, name', '@ «unless|if» column_exists?(:meters, name)'],
    ['change_table :meters do |t|\nt.string :site\nend', '«unless|if» column_exists?(:meters, :site)\n@\nend'],
  ])
})

describe('Alembic', () => {
  const ADD = 'op.add_column("meter", sa.Column("site"))'
  const BOTH = `${ADD}\nop.drop_table("a")`
  guards('alembic', '1.py', [
    [ADD, 'have = get_columns("meter")\nif "site" «not |»in have: @'],
    [ADD, 'if «not |»any(c["name"] == "site" for c in get_columns("meter")): @'],
    [ADD, 'missing = «not |»has_column("meter", "site")\nif missing: @'],
    [ADD, 'if has_column("meter", "site") is «|not »False: @'],
    [ADD, 'if has_table("meter") and «not |»has_column("meter", "site"): @'],
    [ADD, 'if has_table("meter") «and|or» has_column("meter", "site"): return\n@'],
    [ADD, 'if «not |»has_column("meter", "site"): log()\nelse: return\n@'],
    [ADD, 'if not (has_column("meter", "site") or has_table("meter")): @'],
    [ADD, 'have = get_columns("«meter|post»")\nif "site" not in have: @'],
    ['op.alter_column("meter", "a")', 'if len(get_columns("meter")) > «0|5»: @'],
    ['op.create_table("meter", sa.Column("site"))', 'if «not |»has_column("meter", "site"): @'],
    [BOTH, `if not has_column("meter", "site"): ${ADD}\nelse: op.drop_table("a")`],
    [BOTH, `if not has_column("meter", "site"):\n  ${ADD}\n  «log()|return»\nop.drop_table("a")`],
    ['op.alter_column("meter", "a", new_column_name="b")', 'if «not |»has_column("meter", "b"): @'],
    ['op.execute("CREATE UNIQUE INDEX a ON b (c)")', 'if «not |»index_exists("a"): @'],
  ])
})

describe('PHP', () => {
  const table = (line) => `Schema::table('meter', function ($table) { $table->${line}; });`
  const lacks = (call) => `if («!|»Schema::${call}) { @ }`
  const has = (call) => `if («|!»Schema::${call}) { @ }`
  const rows = [
    [table("string('site')"), lacks("hasColumn('meter', 'site')")],
    [table("foreignId('site_id')"), lacks("hasColumn('meter', 'site_id')")],
    [table("string('site')"), has("hasTable('meter')")],
    [table("string('site')->change()"), has("hasColumn('meter', 'site')")],
    [table("index('site')"), has("hasColumn('meter', 'site')")],
    [table("dropColumn('site')"), "if (false «!|=»== Schema::hasColumn('meter', 'site')) { @ }"],
    ["Schema::create('meter', $columns);", lacks("hasTable('meter')")],
  ]
  guards('laravel', '1.php', rows, (code) => `<?php function up() { ${code} }`)
  guards(
    'doctrine',
    '1.php',
    [["$schema->dropTable('a');", "$this->skipIf(«!|»$schema->hasTable('a'), 'Done'); @"]],
    (code) => `<?php function up() { ${code} }`,
  )
})

describe('Knex', () => {
  const asks = (name) => `has = await knex.schema.hasColumn('meter', '${name}')`
  guards('knex', '1.js', [
    [
      "await knex.schema.alterTable('meter', (t) => t.string('site'))",
      `${asks('a')}\n${asks('site')}\nif («!|»has) { @ }\n${asks('b')}`,
    ],
    ["await knex.schema.createTable('meter')", "if (!«await |»knex.schema.hasTable('meter')) { @ }"],
    ["await knex.schema.createTable('meter')", "const has = «await |»knex.schema.hasTable('meter')\nif (!has) { @ }"],
    ["await knex.schema.createTable('meter')", "if («|!»await knex.schema.hasTable('meter')) return\n@"],
  ])
})

describe('what a guard reaches', () => {
  const ADD = 'add_column :meters, :site, :string'
  const SKIP = 'return «if|unless» column_exists?(:meters, :site)'
  guards('rails', '1.rb', [
    [`drop_table :meters\ncreate_table :meters\n${ADD}`, `drop_table :meters\ncreate_table :meters\n${SKIP}\n${ADD}`],
    [
      `def up\n${ADD}\nend\ndef more\nremove_column :posts, :site\nend`,
      `def up\n${SKIP}\n${ADD}\nend\ndef more\nremove_column :posts, :site\nend`,
    ],
    ['rename_table :meters, :gauges', '@ «if|unless» table_exists?(:meters)'],
  ])
  guards('alembic', '1.py', [
    ['op.add_column("meter", sa.Column("site"))', 'if «not |»has_column(bind, "meter", "site"): @'],
    ['op.add_column("meter", sa.Column("site"))', 'if «not |»(has_column("meter", "site")): @'],
    ['op.execute("ALTER TABLE a\\nDROP b")', 'if «|not »has_column("a", "b"): @'],
  ])
  guards(
    'goose',
    '1.sql',
    [
      [
        'IF a THEN DROP TABLE a; END IF; CREATE TABLE b ();',
        "IF a THEN DROP TABLE a; END IF; IF «NOT |»EXISTS (SELECT 1 FROM pg_tables WHERE tablename = 'b') THEN CREATE TABLE b (); END IF;",
      ],
    ],
    (code) => `DO $$ BEGIN ${code} END $$;`,
  )
})

test.each([
  ['rails', '1.rb', 'add_column :meters, :site unless column_exists?(:meters, :site)', 'add_column :meters, :site'],
  ['alembic', '1.py', 'if not has_table("a"): op.create_table("a")', 'op.create_table("a")'],
])('%s: a guard that was released must stay', async (toolName, path, guarded, bare) => {
  const edit = inCode({ path, text: guarded }, { path, text: bare }, await loadTool(toolName))
  expect(edit).toEqual({ line: 1 })
})
