// What a database mapper or a serialiser stores of a type, and which types an annotation names.
import { edits, named, said, saidOfFiles, SAME } from './compare.js'

test.each([
  [
    'a.kt',
    '@Entity',
    '@Entity class A\n@androidx.room.Entity(name = "b") class B\n@EntityScan class C\n@Entity fun d() {}',
    'A B',
  ],
  [
    'a.kt',
    '@Entity',
    'import androidx.room.Entity as Row\nimport a.Other\n@Row class A\n@Other class B(@Entity val c: Int)',
    'A',
  ],
  ['A.java', '@javax.persistence.Entity', '@Entity class A { @Entity static class B {} class C {} }', 'A B'],
  ['A.java', '@Json*', '@JsonRoot class A {} @XmlRoot class B {}', 'A'],
  ['a.cs', '@Table', '[Serializable, Table("a")] class A {} [TableAttribute] class B {} class C {}', 'A B'],
  [
    'a.rs',
    '@Encode',
    '#[derive(Debug, bincode::Encode)] struct A; #[cfg_attr(x, derive(Encode))] enum B {} struct Encode;',
    'A B',
  ],
  ['a.rs', '@account', '#[account(zero_copy)] struct A; #[derive(Accounts)] struct B;', 'A'],
  ['a.ts', '@Entity', "@Entity('a')\nexport class A {}\nexport @Entity() class B {}\nclass C {}", 'A B'],
  ['a.py', '@dataclass', '@dataclasses.dataclass(frozen=True)\nclass A: pass\nclass B: pass', 'A'],
  [
    'a.py',
    '@model',
    'class A(models.Model): pass\nclass B(Own):\n  a = models.TextField()\nclass C(BaseModel):\n  a: int',
    'A B',
  ],
  [
    'a.py',
    '@model',
    'class A(Own):\n  __tablename__ = "a"\nclass B(Own):\n  a = sa.Column()\nclass C(Own, table=True): pass',
    'A B C',
  ],
  [
    'a.py',
    '@model',
    'class A(Own):\n  a: Mapped[int] = mapped_column()\nb = sa.Table("b", m, Column("a"))\nc = Table("c")',
    'A b',
  ],
  ['a.py', '@model', 'class A(Model):\n  class Meta:\n    abstract = True\nclass B(Model):\n  __abstract__ = True', ''],
  ['a.py', '@model', 'class A(models.Manager): pass\nclass B(forms.Form):\n  a = forms.CharField()', ''],
  [
    'a.py',
    '*',
    'class A:\n  class Meta: pass\n  class B: pass\nclass Meta: pass\nRow = a\nSIZE = 1\nrow = 2',
    'A B Meta Row',
  ],
  ['a.py', 'A.Meta SIZE', 'class A:\n  SIZE = 2\n  class Meta: pass\nSIZE = 1', 'Meta SIZE'],
  ['a.py', '@model', 'class A(Model):\n  class Meta:\n    managed = False', ''],
  [
    'a.py',
    '@model',
    'from django.db.models import CharField as Text, Q\nfrom django.forms import URLField\nclass A(Own):\n  a = Text()\nclass B(Own):\n  a = URLField()\n  b = forms.Text()\n  c = Q()',
    'A',
  ],
  ['a.py', '@model', 'class A(Own):\n  class Meta:\n    db_table = "a"', 'A'],
  ['a.prisma', '@model', 'model A {}\nview B {}\nenum D {}', 'A'],
  [
    'a.go',
    '@table',
    'type t struct{}\nvar s = "CREATE TABLE a (x); CREATE TEMP TABLE b (x); CREATE TABLE c AS SELECT 1"',
    'a c',
  ],
  ['a.sql', '@table !*_new !B', 'CREATE TABLE a (x); CREATE TABLE a_new (x); CREATE TABLE b (x);', 'a'],
  ['a.prisma', '*', 'generator a {}\ndatasource b {}\nmodel A {}\nview B {}\ntype C {}\nenum D {}', 'A B C D'],
])('in %s, %s of %j', (path, symbols, text, names) =>
  expect(
    named(path, text, symbols)
      .map((found) => found.path.at(-1))
      .join(' '),
  ).toBe(names),
)

edits(
  'schema.prisma',
  '*',
  `generator client { provider = "prisma-client-js" }
/// A user {
model User {
  id    String @id @default(uuid(7))
  name  String? @db.VarChar(9) @unique
  role  Role   @default(GUEST)
  @@index([name, role])
  seen  DateTime @updatedAt
  @@map("users")
}
enum Role { GUEST ADMIN @map("root") }
`,
  [
    ['  seen', '  age Int\n  seen', '`User` gained `age Int`'],
    [
      'String?',
      'String',
      '`User` changed `name String? @db.VarChar(9) @unique` to `name String @db.VarChar(9) @unique`',
    ],
    ['(9)', '(8)', '`User` changed `name String? @db.VarChar(9) @unique` to `name String? @db.VarChar(8) @unique`'],
    ['uuid(7)', 'dbgenerated()', '`User` changed `id String @id` to `id String @default(dbgenerated()) @id`'],
    ['name, role', 'role, name', '`User` changed `@@index([name, role])` to `@@index([role, name])`'],
    ['"users"', '"people"', '`User` changed `@@map("users")` to `@@map("people")`'],
    ['model User', 'view User', '`User` changed `model` to `view`'],
    ['"root")', '"root") STAFF', '`Role` gained `STAFF`'],
    ['"root"', '"su"', '`Role` changed `ADMIN @map("root")` to `ADMIN @map("su")`'],
    ['enum', 'model Post {}\nenum', '`Post` was added'],
    ['-client-js', '-client', SAME],
    ['uuid(7)', 'cuid()', SAME],
    [' @updatedAt', ' @ignore\n  @@ignore', SAME],
    ['@db.VarChar(9) @unique', '@unique @db.VarChar(9) // shown', SAME],
    [/( {2}id.*\n)(.*\n)/, '$2$1', SAME],
  ],
)

edits(
  'models.py',
  '@model',
  `SIZE_CHOICES = [("s", "Small"), ("l", _("Large"))]
PAIRS = [("a", "b")]
class State(models.TextChoices):
    DRAFT = "d", _("Draft")
    PAID = ("p", "Paid")
class Stamped(models.Model):
    at = models.DateTimeField(auto_now=True)
    class Meta:
        abstract = True
class Order(Stamped):
    code = models.CharField(_("Code"), max_length=9, null=True, help_text="Shown")
    user = models.ForeignKey("auth.User", on_delete=models.CASCADE)
    state = models.CharField(choices=State.choices)
    size = models.CharField(choices=SIZE_CHOICES, db_default=PAIRS)
    rank = models.IntegerField(choices=[(1, "Low")])
    objects = models.Manager()
    class Meta(Stamped.Meta):
        db_table = "orders"
        unique_together = ["code", "user"]
        ordering = ["at"]
    def __init__(self):
        self.seen = 1
`,
  [
    ['"orders"', '"sales"', '`Order` changed `Meta.db_table = "orders"` to `Meta.db_table = "sales"`'],
    [', "user"', '', '`Order` changed `Meta.unique_together = ("code", "user")` to `Meta.unique_together = ("code")`'],
    ['(Stamped.Meta)', '', '`Order` lost `Meta(Stamped.Meta)`'],
    [
      'auth.User',
      'auth.Group',
      '`Order` changed `user = models.ForeignKey("auth.User")` to `user = models.ForeignKey("auth.Group")`',
    ],
    [
      'DateTimeField',
      'DateField',
      '`Stamped`, a part of `Order`, changed `at = models.DateTimeField()` to `at = models.DateField()`',
    ],
    ['"d"', '"n"', '`State`, a part of `Order`, changed `DRAFT = "d"` to `DRAFT = "n"`'],
    ['"b"', '"c"', '`PAIRS`, a part of `Order`, changed `= [("a", "b")]` to `= [("a", "c")]`'],
    ['(1, "Low")', '(1, "Low"), (2, "High")', SAME],
    ['"l"', '"xl"', SAME],
    ['null=True', 'null=True, choices=State', SAME],
    ['State.choices', 'a.Step', '`Order` changed `state = models.CharField()` from `State` to `a.Step`'],
    [
      '        abstract = True',
      '        pass',
      '`Stamped`, a part of `Order`, lost `Meta.abstract = True`; `Meta`, a part of `Order`, lost `Meta.abstract = True`; `Stamped` was added',
    ],
    [/"(Small|Large|Draft|Paid|Code|Shown|Low)"/g, '"Other"', SAME],
    ['_("Code"), max_length=9, null=True', 'null=True, blank=True, max_length=9', SAME],
    ['CASCADE', 'PROTECT, related_name="orders"', SAME],
    ['models.Manager', 'Own', SAME],
    ['user =', 'user: Optional[User] =', SAME],
    ['["at"]', '["-at"]\n        verbose_name = "sale"', SAME],
    [/( {8}db_table.*\n)(.*\n)/, '$2$1', SAME],
    [/( {4}code.*\n)(.*\n)/, '$2$1', SAME],
    ['self.seen', 'self.known', SAME],
    ['    PAID', '    SENT = "s"\n    CHOICES = [DRAFT, SENT]\n    PAID', SAME],
    ['    objects', '    user_id: int\n    objects', SAME],
    [/( {4}code.*)length=9/, '    MOST: Final[int] = 9\n$1length=MOST', SAME],
    [
      /( {4}code.*)length=9/,
      '    MOST = 8\n$1length=MOST',
      '`Order` changed `code = models.CharField(max_length = 9, null = True)` to `code = models.CharField(max_length = MOST, null = True)`',
    ],
    ['class Order(', 'class Checks:\n  def __init__(self): self.a = 1\nclass Order(Checks, ', SAME],
    ['class Order(', 'class Named:\n  name: str\nclass Order(Named, ', '`Order` gained `(Named)`'],
    ['class Order(', 'class Named(Tagged): pass\nclass Order(Named, ', '`Order` gained `(Named)`'],
    ['class Order(', 'class Order(Tagged, ', '`Order` gained `(Tagged)`'],
  ],
)

edits(
  'tables.py',
  'User links Card',
  `links = Table("links", Base.metadata, Column("a", Integer, doc="From"), Column("b", Integer))
class User(Base):
    id: Mapped[int] = mapped_column("uid", comment="The key", server_default="0")
    posts: Mapped[list["Post"]] = relationship()
    @declared_attr
    def team(cls):
        log()
        return Column(Integer, default=1)
    @declared_attr
    def owner(cls): return relationship("Team")
    @declared_attr.directive
    def __tablename__(cls): return "users"
class Card(BaseModel):
    @computed_field(alias="n")
    @property
    def size(self) -> int: return 1
    class Config:
        use_enum_values = True
`,
  [
    ['"b", Integer', '"b", Text', '`links` gained `Column("b", Text)` and lost `Column("b", Integer)`'],
    ['"links"', '"edges"', '`links` gained `"edges"` and lost `"links"`'],
    [
      '"uid"',
      '"key"',
      '`User` changed `id: Mapped[int] = mapped_column("uid", server_default = "0")` to `id: Mapped[int] = mapped_column("key", server_default = "0")`',
    ],
    ['(Integer,', '(Text,', '`User` changed `team = Column(Integer)` to `team = Column(Text)`'],
    ['"users"', '"people"', '`User` changed `__tablename__ = "users"` to `__tablename__ = "people"`'],
    [
      '-> int',
      '-> str',
      '`Card` changed `@computed_field(alias = "n") size int:` to `@computed_field(alias = "n") size str:`',
    ],
    ['= True', '= False', '`Card` changed `Config.use_enum_values = True` to `Config.use_enum_values = False`'],
    [/"(From|The key|Post|Team)"/g, '"Other"', SAME],
    [/(Column\("a.*\)), (Column.*\))\)/, '$2, $1)', SAME],
    [/log|1/g, 'other', SAME],
  ],
)

edits(
  'Split.java',
  'Split Point',
  `class Split<K, V> {
  private String topic;
  @JsonCreator Split(@JsonProperty("t") String topic, int unused) {}
  @JsonProperty("a") public String getName() throws Bad { return topic; }
  String getTopic() { return topic; }
  void setAt(@JsonProperty("at") long at) {}
  @Entity record Inner(int a) {}
}
@AutoValue abstract class Point { abstract int x(); int sum() { return 1; } abstract int plus(int n); }
`,
  [
    ['"a"', '"b"', '`Split` changed `@JsonProperty("a") String getName()` to `@JsonProperty("b") String getName()`'],
    [
      '"t"',
      '"u"',
      '`Split` changed `@JsonCreator Split(@JsonProperty("t"))` to `@JsonCreator Split(@JsonProperty("u"))`',
    ],
    ['"at"', '"on"', '`Split` changed `void setAt(@JsonProperty("at"))` to `void setAt(@JsonProperty("on"))`'],
    ['String getTopic', '@JsonIgnore $&', '`Split` gained `@JsonIgnore String getTopic()`'],
    ['String getTopic', '@Id $&', '`Split` gained `@Id String getTopic()`'],
    ['K, V', 'V, K', '`Split` changed `<K, V>` to `<V, K>`'],
    ['int x', 'long x', '`Point` changed `abstract int x()` to `abstract long x()`'],
    ['  void', '  @JsonIgnore boolean isEmpty() {} @PrePersist void touch() {} abstract int size();\n$&', SAME],
    [/(.*getName.*\n)(.*\n)(.*\n)/, '$3$2$1', SAME],
    [/public |return topic;|throws Bad|sum|plus/g, '', SAME],
    ['Inner', 'Other', SAME],
  ],
)

edits(
  'Note.kt',
  'Note',
  `class Note<out K : Any, V> {
  @get:JsonProperty("n") val size: Int get() = 1
  val title: String = ""
    @JsonProperty("t") get
  @JsonProperty("b") fun body(): String = ""
  fun other() = 1
}`,
  [
    ['"n"', '"m"', '`Note` changed `@get: JsonProperty("n") size: Int` to `@get: JsonProperty("m") size: Int`'],
    ['"t"', '"u"', '`Note` changed `@JsonProperty("t") title: String` to `@JsonProperty("u") title: String`'],
    ['"b"', '"c"', '`Note` changed `@JsonProperty("b") body(): String` to `@JsonProperty("c") body(): String`'],
    [', V>', '>', '`Note` lost `<K, V>`'],
    ['out K : Any', 'K', SAME],
    [/= (1|"")/g, '= make()', SAME],
  ],
)

edits(
  'doc.ts',
  'Doc Box Pair Card',
  `export const Doc = z.object({ 'n': z.number().describe('A count'), kind: ok ? 'a' : 'b' })
export type Doc = z.infer<typeof Doc>
interface Box<T extends { a: 1; b: 2 } = Small> { get item(): T }
type Pair<T = string> = [T, T]
class Card { @Expose({ name: 'n' }) get size(): number { return 1 } get other() { return 2 } }
`,
  [
    [
      "'a'",
      'a',
      '`Doc` changed `= z.object({ n: z.number(), kind: ok? "a": "b" })` to `= z.object({ n: z.number(), kind: ok? a: "b" })`',
    ],
    ['Small', 'Large', '`Box` changed `<T extends{ a: 1; b: 2 } = Small>` to `<T extends{ a: 1; b: 2 } = Large>`'],
    ['): T', '): T[]', '`Box` changed `get item(): T` to `get item(): T[]`'],
    ['= string', '= number', '`Pair` changed `<T = string>` to `<T = number>`'],
    [
      "name: 'n'",
      "name: 'm'",
      '`Card` changed `@Expose({ name: "n" }) get size(): number` to `@Expose({ name: "m" }) get size(): number`',
    ],
    [".describe('A count')", '', SAME],
    ["'n':", 'n:', SAME],
    ['1; b', '1, b', SAME],
    [/return \d|other/g, 'go', SAME],
  ],
)

edits(
  'state.h',
  'State Ring Slot',
  `template <typename T> struct State { bool any; };
template <typename T, int var>
struct State<T, enable_if_t<is_int<T>::value || var == 1 || var != 2>> {
  bool low = a < b || c > d;
  conditional_t<A || B, int, long> seen;
};
template <size_t N = 4> class Ring { const int size = 1; char cells[N]; };
template <class T = int> using Slot = T;
`,
  [
    [
      'int, long',
      'int, char',
      '`State` changed `conditional_t<A || B, int, long> seen` to `conditional_t<A || B, int, char> seen`',
    ],
    ['bool low', 'int low', '`State` changed `bool low` to `int low`'],
    [
      'is_int',
      'is_enum',
      '`State` changed `<T, enable_if_t<is_int<T>::value || var == 1 || var != 2>>` to `<T, enable_if_t<is_enum<T>::value || var == 1 || var != 2>>`',
    ],
    ['= 4', '= 8', '`Ring` changed `<N = 4>` to `<N = 8>`'],
    ['const int', 'const long', '`Ring` changed `const int size` to `const long size`'],
    ['= int', '= long', '`Slot` changed `<T = int>` to `<T = long>`'],
    [/typename/g, 'class', SAME],
    ['a < b', 'b < a', SAME],
  ],
)

test.each([
  ['a.rs', "struct A<'a, T: Into<B> = u8, const N: usize = 4>(T);", '<T = u8, N = 4>'],
  ['a.rs', "struct A<'a, T: Clone>(T);", ''],
  ['a.rs', 'type A<T = u8> = Vec<T>;', '<T = u8> = Vec<T>'],
  ['a.go', 'type A[K comparable, V any] map[K]V', '[K, V] = map[K] V'],
  ['a.go', 'type A[K, V any] struct{}', '[K, V]'],
  ['a.cs', 'class A<in K, V> where K : class {}', '<K, V>'],
  ['a.kt', 'typealias A<K, V> = Map<K, V>', '<K, V> = Map<K, V>'],
  ['a.py', 'class A[T: int = bool]: pass', '<T = bool>'],
  ['a.py', 'type A[T = int] = list[T]', '<T = int> = list[T]'],
])('the type parameters in %s of %s', (path, text, traits) =>
  expect(named(path, text, 'A')[0].traits.join(' ')).toBe(traits),
)

test.each([
  ['class New(Base): pass', '`New` was added'],
  ['class Mid(Base):\n  class Meta:\n    abstract = True\nclass New(Mid):\n  objects = Own()', '`New` was added'],
  ['class New(Base):\n  class Meta:\n    proxy = True', ''],
  ['class New(Base):\n  __mapper_args__ = {}', ''],
  ['class Scratch(Base): pass', ''],
  ['class New(Other):\n  a: Base\nAlias = Base', ''],
])('a model by inheritance: %j', (text, expected) => {
  const base = { 'base.py': 'class Base(models.Model): pass\nclass Other: pass' }
  const after = { ...base, 'new.py': `from base import *\n${text}` }
  expect(saidOfFiles('@model !Scratch', base, after)).toBe(expected)
  expect(saidOfFiles('Base', base, after)).toBe('')
})

test.each([
  ['a: int = sa.Column(Integer)', false],
  ['a: Mapped[int] = mapped_column(Integer)', true],
  ['a: int = Field(sa_column=Column(Integer))', true],
  ['a: int\n  b: models.Limits = models.Limits()', true],
  ['pass\nclass Base(models.Schema):\n  a: int', true],
  ['pass\nclass Base(models.Model):\n  a: Mapped[int]', true],
])('the annotation of %j counts: %s', (field, counts) => {
  const text = `class A(Base):\n  ${field}`
  expect(said('a.py', 'A', text, text.replace('int', 'int | None')) !== SAME).toBe(counts)
})

describe('a value that is appended to an enum', () => {
  const ENUMS = { py: 'class State(enum.Enum):\n  A = 1\n#', ts: 'enum State { A, # }\n', rs: 'enum State { A, # }' }
  function counts(extension, text) {
    const withValue = (value) => text.replace('%', ENUMS[extension].replace('#', value))
    return said(`a.${extension}`, '*', withValue(''), withValue(extension === 'py' ? '  B = 2' : 'B')) !== SAME
  }
  test.each([
    ['a = Column(Enum(State))', true],
    ['a = db.Column(ARRAY(postgresql.ENUM(State, name="state")))', true],
    ['a = Column(SQLEnum(*[one.name for one in State]))', true],
    ['a: Mapped[State]', true],
    ['a: Mapped[State | None] = mapped_column("b", sa.ForeignKey("c"), index=True)', true],
    ['a: Mapped[Maybe]', true],
    ['a = Column(TYPE)\nTYPE = Enum(State)', true],
    ['a = Column(Enum(State, native_enum=False))', true],
    ['a = Column(Enum(State, native_enum=False, length=9, create_constraint=True))', true],
    ['a: State\n  __tablename__ = "a"', true],
    ['pass\nclass B(SQLModel):\n  a: State = Field(index=True)', true],
    ['pass\nb = Table("b", metadata, Column("a", Enum(State)))', true],
    ['a = Column(Enum(State, native_enum=False, length=9))', false],
    ['a = Column(Enum(State, length=9, native_enum=False))', false],
    ['a: Mapped[State] = mapped_column(String(9))', false],
    ['a: Mapped[State] = mapped_column("b", sa.Text)', false],
    ['a: Mapped[State] = mapped_column(type_=Text)', false],
    ['a: Mapped[Settings]\nclass Settings:\n  a: State', false],
    ['a = models.CharField(choices=State)', false],
    ['a: State', false],
  ])('with the field %j counts: %s', (field, expected) =>
    expect(counts('py', `%\nMaybe = Optional[State]\nclass A(Base):\n  ${field}`)).toBe(expected),
  )

  test.each([
    ['ts', '% class A { @Column({ type: "enum", enum: State }) a: State }', true],
    ['ts', '% class A { @Enum(() => State) a: State }', true],
    ['ts', '% const state = pgEnum("state", State)', true],
    ['ts', '% class A { @Column("text") @IsEnum(State) a: State }', false],
    ['ts', '% const A = z.nativeEnum(State)', false],
    ['rs', '#[derive(DbEnum)] %', true],
  ])('in .%s, with %j, counts: %s', (extension, text, expected) => expect(counts(extension, text)).toBe(expected))
})

test.each([
  ['ArrayList<Tag>', 'List<Tag>', true],
  ['MutableSet<Tag>', 'HashSet<Tag>', true],
  ['Tag', 'Tag, val title: ((Context) -> String)?', true],
  ['List<Tag>', 'Set<Tag>', false],
  ['ArrayList<Tag>', 'List<Long>', false],
  ['Tag', 'Tag, val title: String?', false],
])('in what a converter writes, %s may become %s for Room alone: %s', (from, to, isFree) => {
  const isSame = (library) => {
    const text = (type) => `import ${library}.Entity\n@Entity class A(val b: B)\nclass B(val tags: ${type})`
    return said('a.kt', '@Entity', text(from), text(to)) === SAME
  }
  expect([isSame('androidx.room'), isSame('jakarta.persistence')]).toEqual([isFree, false])
})
