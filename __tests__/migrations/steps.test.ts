// The line between an edit of the schema steps and a repair.
import fc from 'fast-check'
import { inCode } from '../../src/checks/migrations/edits/code.js'
import { loadTool } from '../../src/checks/migrations/tools/index.js'

/** Each row is a name, what is replaced in the script, and by what. */
function script(toolName, path, text, rows) {
  const cases = Object.entries(rows).flatMap(([verdict, list]) => list.map((row) => [row[0], verdict, row[1], row[2]]))
  test.each(cases)('%s: %s', async (_, verdict, from, to) => {
    const changed = text.replace(from, to)
    expect(changed).not.toBe(text)
    const edit = inCode({ path, text }, { path, text: changed }, await loadTool(toolName))
    expect(edit === undefined ? 'free' : edit.isRepair ? 'repaired' : 'edited').toBe(verdict)
  })
}

describe('SQL', () => {
  const INDEX = 'CREATE INDEX meter_site ON meter (site) WHERE site > 0;'
  const FILL = 'UPDATE meter SET site = 1;'
  const guarded = (condition) => `DO $$ BEGIN IF ${condition} THEN ${INDEX} END IF; END $$;`
  const MISSING = "NOT EXISTS (SELECT 1 FROM pg_class WHERE relname = 'meter_site')"
  const appended = (...statements) => statements.map((statement) => [statement, /$/, statement])
  script('golang-migrate', '1.up.sql', `ALTER TABLE meter ADD site int CHECK ((a OR b) AND c);\n${FILL}\n${INDEX}\n`, {
    free: [['a comment that speaks of DDL', FILL, `${FILL} -- DROP TABLE meter`]],
    repaired: [
      ['a backfill', '= 1', '= 2'],
      ['a backfill goes', FILL, ''],
      ['IF NOT EXISTS', 'INDEX', 'INDEX IF NOT EXISTS'],
      ['a transaction', /^[^]*$/, 'BEGIN;\n$&COMMIT;'],
      ['a backfill in a block', FILL, () => `DO $$ DECLARE n int; BEGIN FOR n IN 1..9 LOOP ${FILL} END LOOP; END $$;`],
      ['a guard', INDEX, () => guarded(MISSING)],
      [
        'a caught error',
        INDEX,
        () => `DO LANGUAGE plpgsql $a$ BEGIN ${INDEX} EXCEPTION WHEN others THEN NULL; END; $a$;`,
      ],
      ['a guard in SQL Server', INDEX, `IF NOT EXISTS (SELECT 1 FROM sys.indexes WHERE name = 'meter_site') ${INDEX}`],
      ...appended(
        "INSERT INTO help VALUES ('Create table views; or drop them');",
        'WITH old AS (SELECT 1) INSERT INTO a SELECT * FROM old;',
        'SELECT count(*) FROM meter;',
        "SELECT setval('meter_id', 5);",
        'SET lock_timeout = 5;',
        'SET @@a = 5;',
        'GRANT SELECT ON meter TO app;',
        'ANALYZE meter;',
      ),
    ],
    edited: [
      ['a type', 'int', 'int[]'],
      ['a comparison', '> 0', '>= 0'],
      ['a sign', '> 0', '> -0'],
      ['parentheses', '(a OR b) AND c', 'a OR (b AND c)'],
      ['the order', /^(.*\n)([^]*)$/, '$2$1'],
      ['a step goes', INDEX, ''],
      ['a step is commented out', INDEX, `-- ${INDEX}`],
      ['a comment that never ends', FILL, `/* ${FILL}`],
      ['a condition on rows', INDEX, () => guarded('EXISTS (SELECT 1 FROM meter)')],
      ['a guard with more to it', INDEX, () => guarded(`${MISSING} AND random() > 1`)],
      ['a step only after an error', INDEX, () => `DO $$ BEGIN NULL; EXCEPTION WHEN others THEN ${INDEX} END $$;`],
      ['a step with no semicolon before it', '= 1;', '= 1\nDROP TABLE a;'],
      ['a step after an open bracket', '= 1;', '= (1; DROP TABLE a;'],
      ...appended(
        'RENAME TABLE a TO b;',
        'SELECT * INTO archive FROM meter;',
        "SELECT create_hypertable('meter');",
        "CALL add_column('a');",
        "EXEC sp_rename 'a', 'b';",
        'PRAGMA user_version = 2;',
        'SET search_path = other;',
        "SET @name = 'a';",
        "UPDATE sqlite_master SET sql = '';",
        "INSERT INTO a VALUES ('b\\''); DROP TABLE c; INSERT INTO a VALUES ('\\'');",
        '/*!50100 ALTER TABLE a PARTITION BY HASH (b) */;',
      ),
      ['a step that a block builds', /$/, () => "DO $$ BEGIN EXECUTE format('DROP TABLE %I', 'a'); END $$;"],
    ],
  })

  describe('with a guard', () => {
    script('golang-migrate', '1.up.sql', `${guarded(MISSING)}\nDROP TABLE a;`, {
      edited: [
        ['it is turned round', 'NOT ', ''],
        ['it goes', /DO.*THEN|END IF.*/g, ''],
        ['a step moves into it', /(END IF.*)\n(.*)/, '$2$1'],
      ],
    })
  })

  describe.each([
    ['a trigger', 'CREATE TRIGGER t AFTER INSERT ON a BEGIN SELECT CASE WHEN 1 THEN 2 END; DELETE FROM inside; END;'],
    ['a procedure', 'CREATE PROCEDURE p() BEGIN IF a THEN SET b = 1; END IF; DELETE FROM inside; END;'],
    [
      'a function',
      'CREATE FUNCTION f() RETURNS void AS $$ BEGIN SELECT 1; DELETE FROM inside; END $$ LANGUAGE plpgsql;',
    ],
    ['a rule', 'CREATE RULE r AS ON INSERT TO a DO (SELECT 1; DELETE FROM inside);'],
    ['a batch', 'CREATE PROC p AS SELECT 1; DELETE FROM inside;\nGO'],
    ['a trigger that calls', 'CREATE TRIGGER t BEFORE INSERT ON a EXECUTE FUNCTION inside();'],
    ['a table', 'CREATE TABLE a (event int, begin int,\ngo int, inside int);'],
  ])('%s', (_, text) => {
    script('golang-migrate', '1.up.sql', `${text}\nDELETE FROM outside;`, {
      repaired: [['what follows it', 'outside', 'other']],
      edited: [['its body', 'inside', 'other']],
    })
  })

  describe('the comments that a tool obeys', () => {
    script('drizzle', '1.sql', 'DROP TABLE a;--> statement-breakpoint\nDROP TABLE b;', {
      repaired: [['Drizzle', /-->.*/, '']],
    })
    script('atlas', '1.sql', 'DROP TABLE a;', {
      free: [['Atlas’s lint', /^/, '-- atlas:nolint\n']],
      repaired: [['Atlas', /^/, '-- atlas:txmode none\n']],
    })
    script('dbmate', '1.sql', '-- migrate:up\nDROP TABLE a;\n-- migrate:down\nDROP TABLE b;', {
      free: [['dbmate’s way down', 'b;', 'c;']],
      repaired: [['dbmate', ':up', ':up transaction:false']],
    })
    script('goose', '1.sql', '-- +goose Up\nDROP TABLE a;\n-- +goose Down\nDROP TABLE b;', {
      free: [['goose’s way down', 'b;', 'c;']],
      repaired: [['goose', /^/, '-- +goose NO TRANSACTION\n']],
    })
  })

  describe('a language whose steps are not known', () => {
    script('golang-migrate', '1.up.json', '[{ "insert": "a" }]', {
      free: [['layout', ' ', '\n']],
      edited: [['any word', '"a"', '"b"']],
    })
  })
})

describe('Alembic', () => {
  const ADD = 'op.add_column(TABLE, sa.Column("site", kind(), nullable=True))'
  const text = `TABLE = "meter"
BATCH = 100
VIEWS = ["CREATE VIEW a AS SELECT 1"]
def kind():
    return sa.String(10)
def indexes():
    log("indexing")
    for name in ("a", "b"):
        op.create_index(f"{PREFIX}_{name}", TABLE, [name])
def fill():
    rows = fetch(BATCH)
    name = "x"
    for row in rows:
        row.site = name
PREFIX = "ix"
def upgrade():
    ${ADD}
    fill()
    op.execute("UPDATE meter SET site = 1; ALTER TABLE meter ADD b int")
    indexes()
    columns = [sa.Column("id")]
    columns.append(sa.Column("at"))
    if dialect == "sqlite":
        warn("no")
    else:
        with op.batch_alter_table("t") as batch:
            batch.f(*columns)
    for view in VIEWS:
        run(view)
    finish()
`
  script('alembic', 'a.py', text, {
    repaired: [
      ['a backfill', 'row.site = name', 'row.site = None'],
      ['its constant', '100', '500'],
      ['its variable, named like that of a step', '"x"', '"y"'],
      ['its early return', '    name = "x"', '    if not rows:\n        return\n$&'],
      ['its call goes', '    fill()\n    op', '    op'],
      ['a message beside a step', 'indexing', 'adding'],
      ['a branch with no step', '"no"', '"never"'],
      ['rows in a string with DDL', 'site = 1', 'site = 2'],
      ['the layout of DDL in a string', 'ALTER TABLE meter ADD', 'alter table meter  add IF NOT EXISTS'],
      ['the call that runs it', /op.execute\((.*)\)/, 'conn.execute(sa.text($1))'],
      ['a guard', ADD, `have = inspect(op.get_bind()).get_columns(TABLE)\n    if "site" not in have:\n        ${ADD}`],
      [
        'a guard with the step in its other branch',
        ADD,
        `if has_column("site"):\n        log(1)\n    else:\n        ${ADD}`,
      ],
      ['a guard that returns', ADD, `if column_exists("site"):\n        return\n    ${ADD}`],
      ['a caught error', ADD, `try:\n        ${ADD}\n    except Error:\n        log(1)`],
      ['no transaction', ADD, `with op.get_context().autocommit_block():\n        ${ADD}`],
      ['if_not_exists', '[name])', '[name], if_not_exists=True)'],
      ['checkfirst', '[name])', '[name], checkfirst=False)'],
      ['a return after the last step', 'finish()', 'return'],
      ['new rows', 'finish()', 'op.bulk_insert(table, [])'],
      ['a backfill that is named like a step', /\bfill\b/g, 'add_default_views'],
    ],
    edited: [
      ['an argument', 'True', 'False'],
      ['an argument moves into another call', 'kind(), nullable=True', 'kind(nullable=True)'],
      ['a constant', '"meter"', '"gauge"'],
      ['a constant in a string', '"ix"', '"index"'],
      ['what a function returns', '10)', '20)'],
      ['a loop', '("a", "b")', '("a",)'],
      ['a step leaves its loop', '        op.create_index', '    op.create_index'],
      ['a list', '"id"', '"key"'],
      ['what a list gains', '"at"', '"on"'],
      ['the condition of another branch', 'sqlite', 'mysql'],
      ['what a step’s block holds', 'batch.f', 'batch.g'],
      ['a call of a function with steps goes', '    indexes()\n    col', '    col'],
      ['DDL in a string', 'b int', 'b text'],
      ['DDL in a constant', 'SELECT 1', 'SELECT 2'],
      ['that constant is not run', 'run(view)', 'log(1)'],
      ['a condition', ADD, `if False:\n        ${ADD}`],
      ['a guard with more to it', ADD, `if quick and has_column("site"):\n        ${ADD}`],
      ['a routine that changes the schema', 'finish()', 'run("SELECT create_hypertable(1)")'],
      ['an early return', '    fill()\n    op', '    return\n    op'],
      ['an early return on a condition', '    fill()\n    op', '    if quick:\n        return None\n    op'],
      ['a loop skips one', '        op.create_index', '        if name == "a":\n            continue\n$&'],
      ['a step only after an error', ADD, `try:\n        a()\n    except Error:\n        ${ADD}`],
      ['a type is created', 'finish()', 'status.create(bind)'],
      ['a helper from elsewhere', 'finish()', 'helpers.add_audit_columns("meter")'],
      ['a script', 'finish()', 'run_file("more.sql")'],
      ['the way up is renamed', 'def upgrade', 'def later'],
      ['a bracket is left open', 'finish()', 'finish('],
    ],
  })
})

describe('Django', () => {
  const text = `def fill(apps, schema_editor):
    apps.get_model("a", "B").objects.update(c=1)
def widen(apps, schema_editor):
    schema_editor.alter_unique_together(model, [], ["d"])
class Migration(migrations.Migration):
    atomic = True
    operations = [
        migrations.AddField("b", "c", models.CharField(max_length=10)),
        migrations.RunPython(fill),
        migrations.RunPython(widen),
        migrations.RunSQL("UPDATE b SET e = 1"),
        RunSQL(sql="CREATE INDEX f ON b (c)"),
        Partition("b"),
    ]
`
  script('django', '2.py', text, {
    free: [
      ['a type', 'operations =', 'operations: list[Operation] ='],
      ['the way down', 'RunPython(fill', 'RunPython(fill, undo([1, 2]), elidable=True'],
    ],
    repaired: [
      ['a backfill', 'c=1', 'c=2'],
      ['a backfill goes', 'migrations.RunPython(fill),', ''],
      ['rows in SQL', 'e = 1', 'e = 2'],
      ['no transaction', 'True', 'False'],
      ['what only a form sees', '=10)', '=10, help_text=("a", "b"), blank=True, choices=[(1, 2)], verbose_name="c")'],
    ],
    edited: [
      ['a field', '10', '20'],
      ['a step in a function', '"d"', '"e"'],
      ['that function is not run', 'migrations.RunPython(widen),', ''],
      ['DDL', '(c)"', '(e)"'],
      ['an operation of the app’s', 'Partition("b")', 'Partition("c")'],
      ['more operations', /$/, '    operations += more()'],
      ['operations on a condition', /$/, '    if a:\n        operations.pop()'],
      ['what it runs before', /$/, '    run_before = [("a", "1")]'],
    ],
  })
})

describe('Rails', () => {
  const ADD = 'add_column :meters, :site, :string, limit: LIMIT'
  const text = `class A < ActiveRecord::Migration[7.1]
  LIMIT = 10
  def change
    ${ADD}
    Meter.create_with(a: 1).find_each { |meter| meter.touch }
    add_default_rates
    create_table :rates do |t|
      t.string :end, if: true
    end
    %i[a b].each do |name|
      add_index :rates, name if wide
    end
    case adapter
    when :mysql
      execute <<~SQL
        alter table #{name} engine = x
      SQL
    end
  end
  def add_default_rates
    Rate.insert(1)
  end
end
`
  script('rails', '1_a.rb', text, {
    free: [['a block in braces', /do \|name\|([^]*?)end/, '{ |name|$1}']],
    repaired: [
      ['a backfill', 'touch', 'save'],
      ['a backfill that is named like a step', 'insert(1)', 'insert(2)'],
      ['`up` for `change`', 'def change', 'def up'],
      ['no transaction', 'LIMIT = 10', '$&\n  disable_ddl_transaction!'],
      ['a guard', ADD, `${ADD} unless column_exists?(:meters, :site)`],
      ['a guard as a block', ADD, `unless column_exists?(:meters, :site)\n${ADD}\nend`],
      ['a guard that returns', ADD, `return if column_exists?(:meters, :site)\n${ADD}`],
      ['if_not_exists', ADD, `${ADD}, if_not_exists: true`],
      ['a wrapper', ADD, `safety_assured { ${ADD} }`],
      ['a wrapper for the way up', ADD, `reversible do |way|\nway.up { ${ADD} }\nend`],
      ['a caught error', '    end\n  end', '    end\n  rescue Error\n    say 1\n  end'],
    ],
    edited: [
      ['the version of Rails', '7.1', '6.1'],
      ['a constant', '10', '20'],
      ['a column', 't.string', 't.text'],
      ['a list', '[a b]', '[a]'],
      ['a trailing condition', 'if wide', 'unless wide'],
      ['a case', ':mysql', ':sqlite'],
      ['a heredoc', '= x', '= y'],
      ['an early return', ADD, `return unless wide\n${ADD}`],
      ['it is turned round', ADD, `revert { ${ADD} }`],
      ['it runs only on the way down', ADD, `reversible do |way|\nway.down { ${ADD} }\nend`],
      ['an extension', ADD, `enable_extension "a"\n${ADD}`],
      ['a lost `end`', /end\n$/, ''],
    ],
  })
})

describe('Knex', () => {
  const TABLE = "knex.schema.table('meter', function (table) {\n    table.integer('site').notNullable()\n  })"
  const text = `const NAME = 'rate'
exports.up = function (knex) {
  return ${TABLE}
    .then(() => knex('meter').update({ site: 1 }))
    .then(() => {
      log('adding')
      if (wide)
        return knex.schema.createTable(NAME, (t) => { t.index(['a', 'b']) }).dropTable('old')
    })
}
exports.down = (knex) => knex.schema.dropTable(NAME)
`
  script('knex', '1.js', text, {
    free: [['the way down', 'dropTable(NAME)', 'dropTable(other)']],
    repaired: [
      ['a backfill in the chain', 'site: 1', 'site: 2'],
      ['a message', 'adding', 'creating'],
      ['a module', 'exports.up = function (knex)', 'export const up = async (knex) =>'],
      ['an object', /exports.up = function([^]*)\nexports.down =(.*)/, 'module.exports = { async up$1, down:$2 }'],
      ['an arrow with no block', /function \(table\) \{([^]*?)\}/, 'table => $1'],
      ['await', `return ${TABLE}`, `await ${TABLE}`],
      ['IfExists', "dropTable('old')", "dropTableIfExists('old')"],
    ],
    edited: [
      ['a constant', "'rate'", "'price'"],
      ['a method is not called', 'notNullable()', 'notNullable'],
      ['a list becomes arguments', "['a', 'b']", "'a', 'b'"],
      ['a call after a block', "'old'", "'older'"],
      ['a condition with no braces', 'wide', '!wide'],
      ['it is not awaited', `return ${TABLE}`, TABLE],
      ['an early return', "log('adding')", 'if (quick) return'],
    ],
  })
})

describe.each([
  [
    'typeorm',
    'a.ts',
    'export class A1700000000000 {\n  size = 10\n  async up(q) {\n    await q.query(`UPDATE a SET b = rows`)\n    await q.query(\n"ALTER TABLE " + a + " ADD b char(" + this.size + "); CREATE INDEX c")\n    if (a) await q.skip(); else await queryRunner.clearTable(step)\n  }\n}',
    [
      ['a member', '10', '20'],
      ['a piece of a string', 'char', 'text'],
      ['the condition before `else`', 'if (a)', 'if (b)'],
    ],
  ],
  [
    'laravel',
    'a.php',
    "<?php return new class extends Migration {\n  private $size = 10;\n  public function up(): void {\n    Schema::table('a', function ($table) { $table->string('step', $this->size); });\n    Schema::disableForeignKeyConstraints(rows);\n    foreach ($names as $name) { DB::statement(\"DROP VIEW $name\"); }\n  }\n};",
    [
      ['a member', '10', '20'],
      ['a loop', '$names', '$others'],
      ['a connection', 'private', "protected $connection = 'b'; private"],
    ],
  ],
  [
    'doctrine',
    'Version1.php',
    "<?php final class Version1 extends AbstractMigration {\n  public function up(Schema $schema): void {\n    $this->skipIf($mysql);\n    $this->addSql('UPDATE a SET b = rows');\n    $this->addSql('ALTER TABLE a ADD step INT');\n    $column = $schema->getTable('a')->getColumn('b');\n    $column->setLength(10);\n  }\n}",
    [
      ['when it is skipped', '$mysql', '$sqlite'],
      ['a column', "'b'", "'c'"],
      ['its length', '10', '20'],
    ],
  ],
  [
    'ecto',
    '1_a.exs',
    'defmodule A do\n  @size 10\n  def change do\n    alter table(:a) do\n      add :step, references(:b, null: false), size: @size\n    end\n    Repo.update_all(A, fn a -> rows end)\n    Oban.Migration.up(version: 11)\n  end\nend',
    [
      ['an attribute', '10', '20'],
      ['an option moves', ', null: false)', '), null: false'],
      ['a library’s steps', '11', '12'],
    ],
  ],
  [
    'efcore',
    'A.cs',
    'class A : Migration\n{\n  void Up(MigrationBuilder migrationBuilder)\n  {\n    migrationBuilder.EnsureSchema("step");\n    migrationBuilder.InsertData("a", new object[] { rows });\n    mb.AddColumn<int>("b");\n  }\n}',
    [['a type', '<int>', '<long>']],
  ],
  [
    'goose',
    '1_a.go',
    'func init() {\n\tgoose.AddMigration(upA, downA)\n}\nfunc upA(tx *sql.Tx) error {\n\tif _, err := tx.Exec("UPDATE a SET b = rows"); err != nil {\n\t\treturn err\n\t}\n\tfor i := 0; i < 10; i++ {\n\t\t_, err := tx.Exec(fmt.Sprintf(`create table step%d (a int)`, i))\n\t}\n}',
    [
      ['a loop', '10', '20'],
      ['it is not registered', 'upA, ', 'nil, '],
    ],
  ],
  [
    'flyway',
    'V1__A.java',
    'class V1__A {\n  public void migrate(Context context) {\n    fill(rows);\n    statement.execute("DROP TABLE "\n + "step");\n  }\n}',
    [],
  ],
])('%s', (tool, path, text, edited) => {
  script(tool, path, text, {
    repaired: [['a backfill', 'rows', 'others']],
    edited: [['a step', 'step', 'other'], ...edited],
  })
})

describe('goose', () => {
  const text =
    'func init() { goose.AddMigration(up, nil) }\nfunc up(tx *sql.Tx) error {\n\t_, err := tx.Exec(`DROP TABLE a`)\n}'
  const withContext = (code) =>
    code.replace('Migration', '$&Context').replace('(tx', '(ctx Context, tx').replace('Exec(', 'ExecContext(ctx, ')
  script('goose', '1_a.go', text, { repaired: [['a context', /^[^]*$/, withContext]] })
})

describe.each([
  ['knex', '1.js', 'const more = [10]', 'knex.schema.a(...more)'],
  ['knex', '1.js', 'let more = []; more.push(10)', 'knex.schema.a(more)'],
  ['knex', '1.js', 'const { more } = of(10)', 'knex.schema.a(`${more}`)'],
  ['knex', '1.js', 'const more = { size: 10 }', 'knex.schema.a(more.size)'],
  ['knex', '1.js', 'const more = of(() => { a }, 10)', 'knex.schema.a(more)'],
  ['knex', '1.js', 'let more; if (size > 10) { more = 1 }', 'knex.schema.a(more)'],
  ['typeorm', '1.ts', 'export enum More { A = 10 }', 'q.addColumn(More)'],
  ['typeorm', '1.ts', 'more.size = 10', 'q.addColumn(more)'],
  ['laravel', '1.php', '<?php $more = 10;', "run('DROP TABLE ' . $more);"],
  ['laravel', '1.php', '<?php const MORE = 10;', "run('DROP TABLE ' . MORE);"],
  ['laravel', '1.php', '<?php $more = 10;', 'run("DROP TABLE $more");'],
  ['goose', '1.go', 'const (\na = 1\nmore = 10\n)', 'tx.Exec("DROP TABLE " + more)'],
  ['rails', '1.rb', 'def set\n@more = 10\nend', 'c.add_column :a, @more'],
  ['rails', '1.rb', 'more << 10', 'add_column :a, more'],
  ['alembic', '1.py', 'more["size"] = 10', 'op.a(**more)'],
])('%s: in %s, %j', (tool, path, definition, step) => {
  script(tool, path, `${definition}\n${step}\n`, { edited: [['is what a step uses', '10', '20']] })
  script(tool, path, `${definition}\n${step.replace(/more/gi, 'other')}\n`, { repaired: [['is not used', '10', '20']] })
})

describe('a name that only looks like a use', () => {
  script('alembic', '1.py', 'size = 10\nop.a(b.size, "size", size=1)', {
    repaired: [['a member, a string, a keyword', '10', '20']],
  })
})

describe('a script that a migration names', () => {
  script('alembic', '1.py', 'run("update/1.sql")', { edited: [['another', '1', '2']] })
})

test('a new step among any statements of SQL is no repair', () => {
  const piece = fc.constantFrom(
    ...'UPDATE SELECT DO BEGIN END IF THEN CASE AS GO ( ) , ; ; $$ a'.split(' '),
    "'a;'",
    '-- a\n',
    '\n',
  )
  const pieces = fc.array(piece, { maxLength: 12 }).map((words) => words.join(' ').replaceAll('$$', () => '$a$ b $a$'))
  const property = fc.property(pieces, pieces, (head, tail) => {
    const [before, after] = [`${head}; ${tail}`, `${head}; DROP TABLE a; ${tail}`].map((text) => ({
      path: 'a.sql',
      text,
    }))
    expect(inCode(before, after, {})).toEqual({ line: expect.any(Number) })
  })
  fc.assert(property, { seed: 7, numRuns: 300 })
})

/** Each row is a tool, a file's name, the verdict, and two texts. */
const GUARDED = 'add_column :a, :b unless column_exists?(:a, :b)'
describe.each([
  ['rails', '1.rb', 'edited', GUARDED, GUARDED.replace('unless', 'if')],
  ['rails', '1.rb', 'edited', GUARDED, GUARDED.replace(':b)', ':c)')],
  ['rails', '1.rb', 'repaired', `${GUARDED}\nfill 1`, `${GUARDED}\nfill 2`],
  ['rails', '1.rb', 'edited', 'add_index :a do\nend if b', 'add_index :a do\nend if c'],
  ['rails', '1.rb', 'edited', "add_index '#{a}'", "add_index '#{b}'"],
  ['rails', '1.rb', 'repaired', 'a.end\nb = a.class\nc(if d\n1\nend)', 'a.end\nb = a.class\nc(if d\n2\nend)'],
  ['rails', '1.rb', 'repaired', 'if a then b(1) end\nprivate def c; end', 'if a then b(2) end\nprivate def c; end'],
  ['rails', '1.rb', 'repaired', 'notelse if a\nelsewhere if b(1)', 'notelse if a\nelsewhere if b(2)'],
  ['rails', '1.rb', 'free', 'a %w[ b c ]', 'a ["b", "c"]'],
  ['rails', '1.rb', 'free', 'a(:b => 1)', 'a b: 1'],
  ['alembic', '1.py', 'edited', 'if has_table("a"):\n  op.a()', 'if not has_table("a"):\n  op.a()'],
  ['alembic', '1.py', 'repaired', 'if has_table("a"):\n  op.a()\nb(1)', 'if has_table("a"):\n  op.a()\nb(2)'],
  ['alembic', '1.py', 'edited', 'op.a()', 'for b in get_columns("a"):\n  op.a()'],
  [
    'alembic',
    '1.py',
    'edited',
    'def f():\n  for a in b:\n    c()\n  op.a()',
    'def f():\n  for a in b:\n    return\n  op.a()',
  ],
  [
    'alembic',
    '1.py',
    'repaired',
    'def f():\n  for a in b:\n    c()\n  op.a()',
    'def f():\n  for a in b:\n    break\n  op.a()',
  ],
  ['alembic', '1.py', 'edited', 'def f():\n  if a:\n    op.a()\n    op.b()', 'def f():\n  if a:\n    op.a()\n  op.b()'],
  ['alembic', '1.py', 'edited', 'with op.a():\n  if a:\n    b()\n    c()', 'with op.a():\n  if a:\n    b()\n  c()'],
  [
    'alembic',
    '1.py',
    'edited',
    'with op.a():\n  for a in d:\n    b()\n    c()',
    'with op.a():\n  for a in d:\n    b()\n  c()',
  ],
  [
    'alembic',
    '1.py',
    'edited',
    'def add_view():\n  pass\nadd_view(add_column(1))',
    'def add_view():\n  pass\nadd_view(add_column(2))',
  ],
  ['alembic', '1.py', 'edited', 'op.a(b[1:])', 'op.a(b[1])'],
  ['alembic', '1.py', 'edited', 'op.a(((b, c), d))', 'op.a((b, c, d))'],
  ['alembic', '1.py', 'edited', 'op.a("b_c")', 'op.a("bc")'],
  ['alembic', '1.py', 'edited', 'op.a(b_1)', 'op.a(b1)'],
  ['alembic', '1.py', 'edited', 'op.a("b:c")', 'op.a("bc")'],
  ['alembic', '1.py', 'edited', 'op.a("""b\nc""")', 'op.a("""bc\n""")'],
  ['alembic', '1.py', 'edited', '\nop.a("b\\n c")', '\nop.a("b\\nc")'],
  ['alembic', '1.py', 'edited', 'a(1)\nb = "c', 'a(2)\nb = "c'],
  ['alembic', '1.py', 'edited', 'a(1))', 'a(2))'],
  ['alembic', '1.py', 'edited', 'a(1]', 'a(2]'],
  ['alembic', '1.py', 'repaired', 'a(b, c(1)); d({e: 1})', 'a(b, c(1)); d({e: f})'],
  ['alembic', '1.py', 'repaired', 'a("b)", ")c", 1)', 'a("b)", ")c", 2)'],
  ['alembic', '1.py', 'free', 'a((b + c), d)', 'a(b + c, d)'],
  ['alembic', '1.py', 'free', 'a((b), c) # a', 'a(b, c,)'],
  [
    'django',
    '1.py',
    'edited',
    'class A:\n  def forwards(s):\n    add_column(1)',
    'class A:\n  def forwards(s):\n    add_column(2)',
  ],
  ...[
    ['repaired', 'models.TextField("a", null=True, unique=True)', 'models.TextField("a", unique=True, null=True,)'],
    ['repaired', 'model_name="Meter"', 'model_name="meter"'],
    ['repaired', 'CheckConstraint(check=Q(a=1), name="b")', 'CheckConstraint(name="b", condition=Q(a=1))'],
    ['repaired', 'ArrayField(CharField(help_text="a"), size=1)', 'ArrayField(CharField(), size=1)'],
    ['free', 'datetime(1, tzinfo=utc)', 'datetime(1, tzinfo=datetime.timezone.utc)'],
    ['edited', 'ArrayField(CharField(help_text="a"), size=1)', 'ArrayField(CharField(), size=2)'],
    ['edited', 'DecimalField("a", 1, 2)', 'DecimalField("a", 2, 1)'],
    ['edited', 'EnumField(choices=["a"])', 'EnumField(choices=["b"])'],
    ['edited', 'mysql.models.EnumField(choices=["a"])', 'mysql.models.EnumField(choices=["b"])'],
    ['edited', 'TextField(db_default=f(blank=1))', 'TextField(db_default=f(blank=2))'],
    ['edited', 'name="Meter"', 'name="meter"'],
  ].map(([verdict, ...codes]) => ['django', '1.py', verdict, ...codes.map((code) => `migrations.AddField(${code})`)]),
  ['django', '1.py', 'free', 'operations = [\n  A(1)\n  .b(),\n]', 'operations = [A(1).b()]'],
  [
    'doctrine',
    '1.php',
    'free',
    '<?php class A { function postDown() { a(1); } }',
    '<?php class A { function postDown() { a(2); } }',
  ],
  ['laravel', '1.php', 'edited', "<?php a('DROP TABLE ' . '$b');", "<?php a('DROP TABLE ' . '$c');"],
  ['knex', '1.js', 'edited', 'knex.schema.a(t => { b }, 1)', 'knex.schema.a(t => { b }, 2)'],
  ['knex', '1.js', 'edited', 'for (i = 0; i < 1; i++) { k.schema.a() }', 'for (i = 0; i < 2; i++) { k.schema.a() }'],
  [
    'knex',
    '1.js',
    'edited',
    'f({ a() {}, down() {}, up: k.schema.a(1) })',
    'f({ a() {}, down() {}, up: k.schema.a(2) })',
  ],
  [
    'knex',
    '1.js',
    'edited',
    'f({ a() {}, down: k => b, up: k => k.schema.a(1) })',
    'f({ a() {}, down: k => b, up: k => k.schema.a(2) })',
  ],
  [
    'knex',
    '1.js',
    'edited',
    'function f() { this.a = 1 }\nk.schema.b(this.a)',
    'function f() { this.a = 2 }\nk.schema.b(this.a)',
  ],
  [
    'knex',
    '1.js',
    'repaired',
    'function f() { a = this.c + 1 }\nk.schema.b(a)',
    'function f() { a = this.c + 2 }\nk.schema.b(a)',
  ],
  [
    'knex',
    '1.js',
    'repaired',
    'format(1)\nk.schema.a()\nnotif(1)\nk.schema.b()',
    'format(2)\nk.schema.a()\nnotif(2)\nk.schema.b()',
  ],
  [
    'knex',
    '1.js',
    'edited',
    `${'if (b) {'.repeat(101)}a(1)${'}'.repeat(101)}`,
    `${'if (b) {'.repeat(101)}a(2)${'}'.repeat(101)}`,
  ],
  [
    'knex',
    '1.js',
    'repaired',
    `${'if (b) {'.repeat(100)}a(1)${'}'.repeat(100)}`,
    `${'if (b) {'.repeat(100)}a(2)${'}'.repeat(100)}`,
  ],
  ['knex', '1.js', 'free', 'a(() => { b },)', 'a(() => { b })'],
  ['knex', '1.js', 'free', 'a(`${b}`, "${c}")', "a(`${b}`, '${c}')"],
  [
    'knex',
    '1.js',
    'repaired',
    'a([\n"DROP  TABLE b"])\nc = { d: "DROP  TABLE e" }',
    'a([\n"drop table b"])\nc = { d: "drop table e" }',
  ],
  ['alembic', '1.py', 'repaired', 'execute(f"DROP  TABLE {a}")', 'execute(f"drop table {a}")'],
  [
    'efcore',
    '1.cs',
    'edited',
    'void Up() { b.AddColumn(new C { D = 1 }); }',
    'void Up() { b.AddColumn(new C { D = 2 }); }',
  ],
  ['goose', '1.sql', 'edited', "DO 'BEGIN ALTER TABLE a ADD b int; END';", "DO 'BEGIN ALTER TABLE a ADD b text; END';"],
  ['goose', '1.sql', 'edited', "SELECT run('CREATE TYPE a') FROM b;", "SELECT run('CREATE TYPE c') FROM b;"],
  ['goose', '1.sql', 'edited', "SELECT * FROM create_hypertable('a');", "SELECT * FROM create_hypertable('b');"],
  [
    'goose',
    '1.sql',
    'repaired',
    'UPDATE a SET call = 1, rename = 1;',
    'UPDATE a SET call = 2, rename = 2; END TRANSACTION;',
  ],
  ['goose', '1.sql', 'repaired', 'DROP TABLE a;', 'DROP TABLE IF EXISTS a;'],
  ['goose', '1.sql', 'edited', 'CREATE INDEX a ON b (c, d);', 'CREATE INDEX a ON b (c d);'],
  ['goose', '1.sql', 'edited', 'DROP TABLE "a";', 'DROP TABLE "b";'],
  ['goose', '1.sql', 'edited', 'DROP TABLE "ab";', 'DROP TABLE "ac";'],
  ['goose', '1.sql', 'edited', 'CREATE TABLE a (b begin int);', 'CREATE TABLE a (b int);'],
  ['goose', '1.sql', 'edited', "UPDATE a SET b = 'c", "UPDATE a SET b = 'd"],
  ['goose', '1.sql', 'repaired', "UPDATE a SET b = 1; SELECT 'c", "UPDATE a SET b = 2; SELECT 'c"],
  ['goose', '1.sql', 'repaired', "INSERT INTO a VALUES ('it\\'s 1');", "INSERT INTO a VALUES ('it\\'s 2');"],
  ['goose', '1.sql', 'repaired', 'DELETE FROM a;', "INSERT INTO a VALUES ('it\\'s');"],
  ['goose', '1.sql', 'repaired', 'DROP TRIGGER a AS b; DELETE FROM c;', 'DROP TRIGGER a AS b; DELETE FROM d;'],
  [
    'goose',
    '1.sql',
    'repaired',
    'CREATE TRIGGER alias isle b WHEN (c IS d); DELETE FROM c;',
    'CREATE TRIGGER alias isle b WHEN (c IS d); DELETE FROM d;',
  ],
  [
    'goose',
    '1.sql',
    'repaired',
    "CREATE FUNCTION a() AS 'b'; DELETE FROM c;",
    "CREATE FUNCTION a() AS 'b'; DELETE FROM d;",
  ],
  ['goose', '1.sql', 'edited', 'CREATE VIEW a AS SELECT b AS go\n, 1;', 'CREATE VIEW a AS SELECT b\n, 1;'],
  ['goose', '1.sql', 'edited', 'CREATE TABLE a (\ngo  int);', 'CREATE TABLE a (\n;int);'],
  ['goose', '1.sql', 'free', 'DROP TABLE a\nGO\n', 'DROP TABLE a;'],
  [
    'goose',
    '1.sql',
    'edited',
    'CREATE VIEW a AS SELECT alias $$b c$$, done $$d$$;',
    'CREATE VIEW a AS SELECT alias $$b  c$$, done $$d$$;',
  ],
  [
    'goose',
    '1.sql',
    'repaired',
    'DO $$ IF a THEN DROP TABLE b; END IF; $$; DELETE FROM c;',
    'DO $$ IF a THEN DROP TABLE b; END IF; $$;',
  ],
])('%s', (tool, path, verdict, before, after) => {
  script(tool, path, before, { [verdict]: [[JSON.stringify(after.slice(0, 60)), before, () => after]] })
})

test('the line is that of the step, also inside a block', () => {
  const block = (type) => ({
    path: 'a.sql',
    text: `SELECT '${type}';\n\nDO $$\nBEGIN\nALTER TABLE a\nADD b ${type};\nEND $$;`,
  })
  expect(inCode(block('int'), block('text'), {})).toEqual({ line: 6 })
})
