import { Unreadable } from '../src/errors.js'
import { edits, named, said, SAME } from './declarations/compare.js'

edits(
  'page.rs',
  'Page Op Pair Page.write Perms',
  `const SLOTS: usize = 4;
type Id = u32;
/* a /* nested } */ comment */
#[derive(Debug, serde::Serialize)]
#[cfg_attr(feature = "disk", serde(tag = "t", deny_unknown_fields))]
pub(crate) struct Page<'a, T: Iterator<Item = u8>> where T: Clone {
    pub id: Id,
    #[serde(default)]
    cells: [Option<&'a str>; SLOTS],
    index: BTreeMap<String, Vec<T>>,
}
pub struct Pair(pub u8, (u8,));
#[repr(u8)]
enum Op { Get = 1, Put(Vec<u8>), Cut { at: u16 } }
impl<'a, T> Write for &Page<'a, T> { type Error = (); fn write(&self) -> impl Iterator<Item = u8> { put(r#"}"#, '}') } }
bitflags! { pub struct Perms: u8 { const READ = 1; } }
#[cfg(test)]
mod tests { struct Page { fake: u8 } }
`,
  [
    ['    index', '    owner: u64,\n    index', '`Page` gained `owner: u64` before `index`'],
    [/ {4}index.*\n/, '', '`Page` lost `index: BTreeMap<String, Vec<T>>`'],
    ['pub id', 'pub key', '`Page` gained `key: Id` before `cells` and lost `id: Id`'],
    [/(pub id: Id,)([^]*)(index.*,)/, '$3$2$1', '`Page` moved `index` before `id`'],
    [
      '#[serde(default)]',
      '',
      "`Page` changed `#[serde(default)] cells: [Option<&'a str>; SLOTS]` to `cells: [Option<&'a str>; SLOTS]`",
    ],
    ['"t"', '"k"', '`Page` changed `#[serde(tag = "t")]` to `#[serde(tag = "k")]`'],
    [', serde::Serialize', '', '`Page` lost `#[derive(Serialize)]`'],
    ['Debug', 'Debug, Encode', '`Page` gained `#[derive(Encode)]`'],
    ['= u32', '= u64', '`Id`, a part of `Page`, changed `= u32` to `= u64`'],
    ['= 4', '= 8', '`SLOTS`, a part of `Page`, changed `= 4` to `= 8`'],
    ['(u8,)', '(u8)', '`Pair` changed `(u8,)` to `(u8)`'],
    ['pub struct Pair', 'pub struct Twin', '`Pair` was removed or renamed'],
    ['repr(u8)', 'repr(u16)', '`Op` changed `#[repr(u8)]` to `#[repr(u16)]`'],
    ['Get = 1', 'Get = 2', '`Op` changed `Get = 1` to `Get = 2`'],
    ['at: u16', 'at: u32', '`Op` changed `Cut { at: u16 }` to `Cut { at: u32 }`'],
    ['Cut {', 'Scan, Cut {', '`Op` gained `Scan` before `Cut`'],
    ['Cut { at: u16 }', 'Scan', '`Op` gained `Scan` and lost `Cut { at: u16 }`'],
    ['put(', 'push(', '`Page.write` changed `put("}", \'}\')` to `push("}", \'}\')`'],
    ['READ = 1', 'READ = 2', '`Perms` changed `READ = 1` to `READ = 2`'],
    ['u16 } }', 'u16, }, Scan, }', SAME],
    ['Debug', 'Debug, Clone, JsonSchema', SAME],
    ['pub(crate) struct', '#[allow(dead_code)]\n#[cfg(unix)]\n#[doc = "A page"]\nstruct', SAME],
    ['tag = "t", deny_unknown_fields', 'deny_unknown_fields, tag = "t",', SAME],
    ['    index', '    #[serde(skip)]\n    dirty: bool,\n    pub(super) index', SAME],
    ['r#"}"#', '"}"', SAME],
    ['fake: u8', 'fake: u16', SAME],
  ],
)

edits(
  'page.go',
  'Page Kind small Page.Write Sum',
  `package disk

type (
	Header struct{ Magic uint32 }
	Sum    [2 * words]byte
)
type Page[T any] struct {
	Header
	*log.Cursor
	X, Y  int16  \`json:"x" db:"x"\`
	Cells []T
}
type Kind uint8

const (
	Leaf Kind = iota
	Branch
)
const (
	_ = iota
	small
	large
)

func (p *Page[T]) Write(w io.Writer) error {
	put(w, p.X)
	return nil
}
func (h Header) Page() int { return 1 }
`,
  [
    ['\tCells', '\tNext *Page\n\tCells', '`Page` gained `Next *Page` before `Cells`'],
    ['[]T', '[4]T', '`Page` changed `Cells []T` to `Cells [4]T`'],
    ['X, Y', 'Y, X', '`Page` moved `Y` before `X`'],
    ['[]T', '[]T `json:"c"`', '`Page` changed `Cells []T` to `Cells []T json:"c"`'],
    ['\t*log.Cursor\n', '', '`Page` lost `*log.Cursor`'],
    ['uint32', 'uint64', '`Header`, a part of `Page`, changed `Magic uint32` to `Magic uint64`'],
    ['2 * words', '4 * words', '`Sum` changed `= [2 *words] byte` to `= [4 *words] byte`'],
    ['\tBranch', '\tFree\n\tBranch', '`Kind` gained `Free` before `Branch`'],
    ['Kind uint8', 'Kind uint16', '`Kind` changed `= uint8` to `= uint16`'],
    ['\tsmall', '\t_\n\tsmall', '`small` changed `small (iota is 1)` to `small (iota is 2)`'],
    ['\treturn nil', '\tput(w, p.Y)\n\treturn nil', '`Page.Write` gained `put(w, p.Y)`'],
    ['\tput(w, p.X)\n', '', '`Page.Write` lost `put(w, p.X)`'],
    ['\tBranch', '\tBranch\n\tFree', SAME],
    [/X, Y(.*)/, 'X$1\n\tY$1', SAME],
    ['p.X)\n\t', '\n\t\tp.X,\n\t); ', SAME],
    ['return 1', 'return 2', SAME],
  ],
)

edits(
  'Cursor.java',
  'Cursor Cursor.Mode Mark Cursor.save',
  `@JsonTypeName("cursor")
public final class Cursor<T extends Comparable<T>> extends Base implements Serializable, Closeable {
  private static final long serialVersionUID = 1L;
  static { load("}"); }
  @JsonProperty(value = "p") private final Map<String, List<T>> parts = new HashMap<String, List<T>>();
  int low = 1, high[] = {2, 3};
  Runnable hook = () -> { stop(); };
  Cursor() { low = 0; }
  enum Mode { FAST("f") { int cost() { return 1; } }, SAFE("s"); final String code; }
  record Mark(@Nullable String name, long... offsets) { Mark { check(name); } }
  <O extends Out> void save(O out) { out.writeInt(low); }
  void save(Path path) { save(open(path)); }
}
class Base { long epoch; }
`,
  [
    ['1L', '2L', '`Cursor` changed `serialVersionUID = 1` to `serialVersionUID = 2`'],
    ['high[]', 'high', '`Cursor` changed `int high[]` to `int high`'],
    ['  Runnable', '  transient Runnable', '`Cursor` lost `Runnable hook`'],
    [
      '"p"',
      '"q"',
      '`Cursor` changed `@JsonProperty(value = "p") Map<String, List<T>> parts` to `@JsonProperty(value = "q") Map<String, List<T>> parts`',
    ],
    ['"cursor"', '"c"', '`Cursor` changed `@JsonTypeName("cursor")` to `@JsonTypeName("c")`'],
    [' extends Base', '', '`Cursor` lost `extends Base`'],
    ['Serializable', 'Externalizable', '`Cursor` changed `implements Serializable` to `implements Externalizable`'],
    ['long epoch', 'int epoch', '`Base`, a part of `Cursor`, changed `long epoch` to `int epoch`'],
    ['final String code', '@JsonValue $&', '`Cursor.Mode` gained `@JsonValue String code`'],
    ['final String code', 'int rank', SAME],
    ['"s"', '"x"', '`Cursor.Mode` changed `SAFE("s")` to `SAFE("x")`'],
    ['long...', 'int...', '`Mark` changed `long...offsets` to `int...offsets`'],
    ['writeInt', 'writeLong', '`Cursor.save` changed `out.writeInt(low);` to `out.writeLong(low);`'],
    ['  void save(P', '  void save() { }\n$&', '`Cursor.save` gained an overload'],
    [/ {2}void save\(P.*/, '', '`Cursor.save` lost an overload'],
    [/(.*O out.*\n)(.*\n)/, '$2$1', SAME],
    ['  Runnable', '  transient int cache; static int count; @Deprecated public volatile Runnable', SAME],
    ['low = 1,', 'low = 5; int', SAME],
    ['public final class', '@Immutable @SuppressWarnings("all") class', SAME],
    [', Closeable', '', SAME],
    ['return 1', 'return 2', SAME],
    ['SAFE("s")', 'SAFE("s"), LAZY("l"),', SAME],
    ['low = 0', 'low = 9', SAME],
  ],
)

edits(
  'Track.kt',
  'Track Tone Track.pack Track.unpack Tags',
  `package music
import a.b.*
typealias Tags = Map<String, Int>
@Entity(indices = [Index("title")])
data class Track @JvmOverloads constructor(
    @field:Json(name = "t") val title: String = "\${quote("}")}",
    var value: List<Pair<Int, Int>>?,
    seed: Int
) : Media(seed), Comparable<Track> {
    var plays = 0
        private set
    val label: String get() = title
    val type = Track::class
    init { check(seed < 9) }
    fun first() = value
    lateinit var album: Album
    companion object { const val LIMIT = 1; fun unpack(b: ByteArray) = read(b) }
}
enum class Tone(val code: Int) { LOW(1), HIGH(2) { override fun f() = 1 }; open fun f() = 0 }
fun Track.pack(): ByteArray { return write(title) }
`,
  [
    ['    seed', '    val seed', '`Track` gained `seed: Int` before `plays`'],
    ['>>?', '>>', '`Track` changed `value: List<Pair<Int, Int>>?` to `value: List<Pair<Int, Int>>`'],
    ['plays = 0', 'plays = 0L', '`Track` changed `plays: Int` to `plays: Long`'],
    ['String get() = title', 'String = title', '`Track` gained `label: String` before `type`'],
    ['lateinit var', '@Ignore lateinit var', '`Track` lost `album: Album`'],
    ['Index("title")', '', '`Track` changed `@Entity(indices = [Index("title")])` to `@Entity(indices = [])`'],
    ['Media(', 'Audio(', '`Track` changed `: Media` to `: Audio`'],
    ['const val LIMIT = 1', 'const val serialVersionUID = 1L', '`Track` gained `serialVersionUID = 1`'],
    ['val code', '@get:JsonValue $&', '`Tone` gained `@get: JsonValue code: Int`'],
    ['HIGH(2)', 'MID(3), HIGH(2)', '`Tone` gained `MID(3)` before `HIGH`'],
    ['read(b)', 'read(b, 1)', '`Track.unpack` changed `read(b)` to `read(b, 1)`'],
    ['write(title)', 'write(album)', '`Track.pack` changed `return write(title)` to `return write(album)`'],
    ['String, Int>', 'String, Long>', '`Tags` changed `= Map<String, Int>` to `= Map<String, Long>`'],
    ['@field:', '@get:', '`Track` changed `@Json(name = "t") title: String` to `@get: Json(name = "t") title: String`'],
    [
      'Json(name = "t")',
      '[Json Id]',
      '`Track` changed `@Json(name = "t") title: String` to `@[Json Id] title: String`',
    ],
    ['@field:', '@', SAME],
    ['@field:', '@param:', SAME],
    ['plays = 0', 'plays: Int = 7', SAME],
    ['var value', 'private val value', SAME],
    ['LIMIT = 1', 'LIMIT = 2; val other = 3', SAME],
    ['    lateinit', '    val Int.twice get() = 2\n    constructor() : this("", null, 0)\n    private lateinit', SAME],
    [', Comparable<Track>', '', SAME],
  ],
)

edits(
  'Order.cs',
  'Order Shop.Line State Order.Pack',
  `namespace Shop;
[DataContract, Obsolete]
public class Order<T> : Entity, IDisposable where T : class, new()
{
    #region Don't touch
    [DataMember(Order = 1)] public int Id { get; private set; } = 1;
    private readonly (int, int) range;
    #endregion
    public string Path => $"{Id}/{Name("}")}";
    public int Size { get { return 1; } }
    const string Query = @"say ""}"" \\";
#if AUDIT
    public DateTime? Seen;
#endif
    public static bool operator >=(Order<T> a, Order<T> b) => true;
    public byte[] Pack<U>() where U : struct => Write(Id);
}
public record struct Line(string Sku, [property: Key(1)] int Count = 1);
enum State : byte { Open, [EnumMember(Value = "p")] Paid = 4 }
`,
  [
    ['int Id', 'long Id', '`Order` changed `[DataMember(Order = 1)] int Id` to `[DataMember(Order = 1)] long Id`'],
    ['(int, int)', '(int, long)', '`Order` changed `(int, int) range` to `(int, long) range`'],
    ['{ get { return 1; } }', '{ get; }', '`Order` gained `int Size` before `Seen`'],
    ['public string Path', '[JsonProperty] $&', '`Order` gained `[JsonProperty] string Path` before `Seen`'],
    ['#if AUDIT', '#if TRACE', '`Order` changed `DateTime? Seen (#if AUDIT)` to `DateTime? Seen (#if TRACE)`'],
    ['DataContract, ', '', '`Order` lost `[DataContract]`'],
    ['Entity, ', '', '`Order` lost `: Entity`'],
    ['Write(Id)', 'Write(Size)', '`Order.Pack` changed `Write(Id)` to `Write(Size)`'],
    ['Sku,', 'Sku, bool Gift,', '`Shop.Line` gained `bool Gift` before `Count`'],
    [': byte', ': int', '`State` changed `: byte` to `: int`'],
    ['"p"', '"q"', '`State` changed `[EnumMember(Value = "p")] Paid = 4` to `[EnumMember(Value = "q")] Paid = 4`'],
    [/Shop;([^]*)/, 'Shop {$1}', SAME],
    ['private set; } = 1;', 'init; }', SAME],
    ['public string Path', 'public event Action Done; [NonSerialized] int cache; [JsonIgnore] $&', SAME],
    [', IDisposable', '', SAME],
  ],
)

edits(
  'block.h',
  'block_t color put_block',
  `#ifdef __cplusplus
extern "C" {
#endif
#define NAME_SIZE 16 /* with
  its NUL */
#define CHECK(x) do { \\
  if (!(x)) { abort(); }
typedef unsigned short count_t;
#pragma pack(push, 1)
typedef struct block {
  char name[NAME_SIZE], *next;
  unsigned dirty : 1, : 7;
#ifdef WIDE
  long size;
#else
  int size;
#endif
#if 0
  it's gone {
#endif
  union { count_t count; float share; } as;
  int (*compare)(const void *, const void *);
  LIST_ENTRY(block) link;
} block_t, *block_p;
#pragma pack(pop)
enum color { RED = 1 << 0, GREEN = 8 >> 1 };
#if OLD
int put_block(block_t *b) {
#else
int put_block(block_t *b, int flags) {
#endif
  return write(b, 1);
}
#ifdef __cplusplus
}
#endif
`,
  [
    ['dirty : 1', 'dirty : 2', '`block_t` changed `unsigned dirty: 1` to `unsigned dirty: 2`'],
    ['*next', 'next', '`block_t` changed `char *next` to `char next`'],
    ['int size', 'short size', '`block_t` changed `int size (#ifdef WIDE #else)` to `short size (#ifdef WIDE #else)`'],
    [
      'float',
      'double',
      '`block_t` changed `union { count_t count; float share } as` to `union { count_t count; double share } as`',
    ],
    ['LIST_ENTRY', 'TAILQ_ENTRY', '`block_t` changed `LIST_ENTRY(block) link` to `TAILQ_ENTRY(block) link`'],
    [/ {2}int \(\*.*\n/, '', '`block_t` lost `int(*compare)(const void *, const void *)`'],
    ['push, 1', 'push, 2', '`block_t` changed `#pragma pack(1)` to `#pragma pack(2)`'],
    ['} block_t', '} __attribute__((aligned(8))) block_t', '`block_t` gained `__attribute__((aligned(8)))`'],
    ['typedef struct', 'typedef union', '`block_t` gained `union`'],
    ['SIZE 16', 'SIZE 32', '`NAME_SIZE`, a part of `block_t`, changed `= 16` to `= 32`'],
    ['unsigned short', 'unsigned', '`count_t`, a part of `block_t`, changed `= unsigned short` to `= unsigned`'],
    ['8 >> 1', '8 >> 2', '`color` changed `GREEN = 8>> 1` to `GREEN = 8>> 2`'],
    ['b, 1', 'b, 2', '`put_block` changed `return write(b, 1);` to `return write(b, 2);`'],
    ['], *next', '];\n  char* next', SAME],
    ["it's gone", 'int gone;', SAME],
    ['>> 1', '>> 1, BLUE,', SAME],
  ],
)

edits(
  'store.cc',
  'Store db::Store::Flush Store.Store Handle',
  `namespace db {
using Handle = std::pair<int, int>;
template <class T = int>
class DB_EXPORT Store final : public Base<T>, private Counted {
  Q_OBJECT
 public:
  Store() : size_{0}, rate_(1) {}
  ~Store() { Close(); }
  bool operator<(const Store& other) const { return size_ < other.size_; }
  Store& operator=(Store&&) = default;
  static constexpr int kLimit = 3;
  friend class Test;
  struct Stats;
 private:
  DISALLOW_COPY(Store);
  std::function<void(int)> done_;
  mutable size_t size_ GUARDED_BY(lock_) = 1'000;
  struct Node* root_{nullptr};
  double rate_{};
};
template <class T> Status Store<T>::Flush(int fd) const { return Put(fd, R"x(})x"); }
}
`,
  [
    ['double', 'float', '`Store` changed `double rate_` to `float rate_`'],
    ['Node*', 'Node', '`Store` changed `struct Node *root_` to `struct Node root_`'],
    ['  double', '  STORE_FIELDS(X)\n  double', '`Store` gained `STORE_FIELDS(X)` before `rate_`'],
    [', private Counted', '', '`Store` lost `: Counted`'],
    ['rate_(1)', 'rate_(2)', '`Store.Store` changed `size_ { 0 }, rate_(1)` to `size_ { 0 }, rate_(2)`'],
    ['Put(fd', 'Put(fd + 1', '`db.Store.Flush` changed `return Put(fd, "}");` to `return Put(fd + 1, "}");`'],
    ['int, int>', 'int, long>', '`Handle` changed `= std::pair<int, int>` to `= std::pair<int, long>`'],
    [
      ' private:',
      ' protected:\n  virtual int CRC() const noexcept = 0;\n  [[nodiscard]] auto At(int i) -> T& { return *p; }',
      SAME,
    ],
    ["1'000", '5', SAME],
    ['kLimit = 3', 'kLimit = 4', SAME],
    ['Close()', 'Abort()', SAME],
    ['  Q_OBJECT\n', '', SAME],
  ],
)

edits(
  'draft.tsx',
  'Draft Saved Size Level Id encode Draft.save',
  `const brace = /[{'"]/, text = \`\${a ? \`}\` : a.replace(/'/g, '')}\`
export interface Saved extends Stamped {
  readonly 'id': Id
  from?: { x: number, y: number }
  kind:
    | 'a'
    | 'b'
  [extra: string]: unknown
  touch(): void
}
type Id = string | number
export type Size = 'small' | 'large'
export const enum Level { Low = 1, 'High' }
@Entity('drafts')
export default class Draft {
  static count = 0
  @Column({ type: 'text' })
  body!: string
  tries = 0
  #secret?: string
  onSave = async () => { await this.save() }
  constructor(private readonly owner: string, clock: Clock) {}
  get size() { return <p>Don't see https://a.example {this.tries}</p> }
  save<T>(): { ok: boolean } { return put(this.body) }
}
export const encode = (draft: Draft): string => list.map(x => x.id).join('')
`,
  [
    ['from?', 'from', '`Saved` changed `from?: { x: number; y: number }` to `from: { x: number; y: number }`'],
    ["    | 'b'\n", '', '`Saved` changed `kind: "a" | "b"` to `kind: "a"`'],
    [': unknown', ': string', '`Saved` changed `[extra: string]: unknown` to `[extra: string]: string`'],
    [' extends Stamped', '', '`Saved` lost `extends Stamped`'],
    ['string | number', 'string', '`Id` changed `= string | number` to `= string`'],
    ["'small' | ", '', '`Size` lost `"small"`'],
    ["'High'", "Mid, 'High'", '`Level` gained `Mid` before `High`'],
    [
      "'text'",
      "'blob'",
      '`Draft` changed `@Column({ type: "text" }) body: string` to `@Column({ type: "blob" }) body: string`',
    ],
    ['tries = 0', "tries = ''", '`Draft` changed `tries: number` to `tries: string`'],
    [' clock', ' public clock', '`Draft` gained `clock: Clock`'],
    ["'drafts'", "'notes'", '`Draft` changed `@Entity("drafts")` to `@Entity("notes")`'],
    ['put(this.body)', 'put(this)', '`Draft.save` changed `return put(this.body)` to `return put(this)`'],
    [".join('')", '', '`encode` changed `list.map(x => x.id).join("")` to `list.map(x => x.id)`'],
    [/'(\w+)'/g, '"$1"', SAME],
    [/(string|Id|void|= 0|body\))( }|)$/gm, '$1;$2', SAME],
    [/kind:[^[]*/, "kind: 'a' | 'b',\n  ", SAME],
    ['number, y: number }', 'number;\n y: number;\n }', SAME],
    ["'large'", "'large' | 'huge'", SAME],
    ['x => x', '(x) => x', SAME],
    ['return put(this.body)', 'return (\n put(this.body)\n )', SAME],
    [
      /interface Saved extends Stamped([^]*)count = 0([^]*)await/,
      'interface Saved extends Stamped$1count = ""$2void',
      SAME,
    ],
  ],
)

edits(
  'cart.py',
  'Cart Item Row Unit Point Cart.dump',
  `Point = namedtuple("Point", "x y")

@dataclass(frozen=True)
class Item(Priced, Generic[T]):
    """An item.

class Cart: not this one
    """
    sku: str
    count: int = field(default=1, metadata={"key": "n"})
    LIMIT: ClassVar[int] = 9

class Row(models.Model):
    title = models.CharField(max_length=9, help_text="Shown")
    objects = Manager()

class Unit(enum.IntEnum):
    GRAM = 1
    PIECE = auto()
    def label(self): return self.name

if TYPE_CHECKING:
    class Cart:
        __slots__ = ("items", "low")
        def __init__(this, size):
            this.items = []
            if size >= 1:
                this.low, this.high = 0, size
            this.items.append(1)
            def later(): this.never = 1
        async def dump(self):
            for item in self.items:
                write(item, 'a')
            return b"" + \\
                end
`,
  [
    ['sku: str', 'sku: bytes', '`Item` changed `sku: str` to `sku: bytes`'],
    [
      '"n"',
      '"c"',
      '`Item` changed `count: int = field(metadata = { "key": "n" })` to `count: int = field(metadata = { "key": "c" })`',
    ],
    ['ClassVar[int]', 'int', '`Item` gained `LIMIT: int`'],
    ['Priced, ', '', '`Item` lost `(Priced)`'],
    ['frozen', 'slots', '`Item` gained `slots = True`'],
    [
      'length=9',
      'length=5',
      '`Row` changed `title = models.CharField(max_length = 9)` to `title = models.CharField(max_length = 5)`',
    ],
    ['    PIECE', '    LITRE = auto()\n    PIECE', '`Unit` gained `LITRE = auto()` before `PIECE`'],
    ['"x y"', '"y x"', '`Point` changed `= namedtuple("Point", "x y")` to `= namedtuple("Point", "y x")`'],
    [', "low"', ',', '`Cart` changed `__slots__ = ("items", "low")` to `__slots__ = ("items")`'],
    [', this.high', ', high', '`Cart` lost `self.high`'],
    ['items = []', 'items = {}', '`Cart` changed `self.items` from `list` to `dict`'],
    ['b""', '""', '`Cart.dump` changed `return b"" +` to `return "" +`'],
    [
      '            return b',
      '                return b',
      '`Cart.dump` changed `write(item, "a"); } return b"" + end;` to `write(item, "a"); return b"" + end; }`',
    ],
    ['default=1', 'default=2', SAME],
    ['"Shown"', '"Seen"', SAME],
    ['= 9\n', '= 8\n    RATE = 2\n', SAME],
    ['auto()', 'auto()\n    LITRE = 7', SAME],
    ['items = []', 'items: list[Item] = list(size)', SAME],
    ['items = []', 'items = load()', SAME],
    ['("items", "low")', "['items', 'low',]", SAME],
    [/:\n +write\(item, 'a'\)/, ': write(item, "a",)', SAME],
    [/b"" \+ \\\n +end/, '(\n b"" + end\n)', SAME],
    ['dump(self):', 'dump(self) -> bytes:\n            """Writes it."""', SAME],
    ['this.never', 'this.ever', SAME],
    [/ {4}/g, '\t', SAME],
  ],
)

edits(
  'schema.sql',
  'Visit main.tag search',
  `CREATE TABLE IF NOT EXISTS "visit" (
  id INTEGER, -- don't reuse
  note TEXT DEFAULT 'a, ''b'' )',
  CONSTRAINT one UNIQUE (id),
  PRIMARY KEY (id)
) WITHOUT ROWID;
create temp table main.[tag] (key varchar(9), tags text[])
CREATE VIRTUAL TABLE search USING fts5(body);
`,
  [
    ['  note', '  at DATE,\n  note', '`visit` gained `at date` before `note`'],
    ["''b''", "''B''", '`visit` changed `note text default "a, \'b\' )"` to `note text default "a, \'B\' )"`'],
    ['UNIQUE (id)', 'UNIQUE (note)', '`visit` changed `constraint one unique(id)` to `constraint one unique(note)`'],
    [',\n  PRIMARY KEY (id)', '', '`visit` lost `primary key(id)`'],
    [' WITHOUT ROWID', '', '`visit` lost `without rowid`'],
    ['text[]', 'text', '`main.tag` changed `tags text[]` to `tags text`'],
    ['fts5', 'fts4', '`search` changed `using fts5` to `using fts4`'],
    ['IF NOT EXISTS "visit"', 'VISIT', SAME],
    ['id INTEGER', '`id` /* key */ integer', SAME],
    ['(body);', '(body);\nCREATE INDEX visit_note ON visit (note);', SAME],
  ],
)

describe.each([
  [
    'Db.java',
    'class Db { static final String T = "tag", ID = "id"; String s = "CREATE TABLE " + T + " (" + Db.ID + " INT, "\n + "\\"name\\" TEXT)"; }',
  ],
  ['Db.java', 'class Db { void f() { b.append("CREATE TABLE tag (").append("id INT,"); b.append("name TEXT)"); } }'],
  ['Db.java', 'class Db { String s = String.join(" ", "CREATE TABLE tag (", "id INT,", "name TEXT", ")"); }'],
  ['Db.kt', 'const val T = "tag"\nval s = """\n  CREATE TABLE $T (id INT, name TEXT)\n""".trimIndent()'],
  ['db.py', 'T = "tag"\nrun(f"CREATE TABLE {T} (id INT,"\n  " name TEXT)")'],
  ['db.js', 'let s = "CREATE TABLE tag (\\n"\ns += "id INT, -- key\\n"\ns += `name TEXT)`'],
  ['db.c', '#define T "tag"\nchar *s = "BEGIN; CREATE TABLE " T " (id INT, " "name TEXT);";'],
  ['db.rs', 'const TAG: &str = "tag";\nfn f() { run(format!("CREATE TABLE {TAG} (id INT, \\\n name TEXT)")) }'],
  ['db.go', 'var s = "CREATE TABLE `tag` (id INT, name TEXT)"\nvar e = "cannot create table tag (%s)"'],
  ['Db.cs', 'class Db { string s = @"CREATE TABLE ""tag"" (id INT, name TEXT)"; }'],
  ['db.rb', '# CREATE TABLE tag (old INT)\nrun <<~SQL\n  CREATE TABLE tag (id INT, name TEXT)\nSQL\n'],
  ['db.php', "<?php $db->exec('CREATE TABLE tag (id INT, ' . 'name TEXT)');"],
  ['db.swift', 'let s = """\nCREATE TABLE tag (id INT, name TEXT)\n"""'],
])('a table in %s: %s', (path, text) => {
  test('is the same as in SQL', () => {
    expect(named(path, text, 'tag').map(({ members }) => members.map((column) => column.text))).toEqual([
      ['id int', 'name text'],
    ])
  })
})

edits(
  'shape.fbs',
  'geo.Shape Dot Fill Any',
  `namespace geo;
enum Fill : byte { None = 0, Solid }
union Any { Shape, Dot }
struct Dot (force_align: 8) { x: float; }
table Shape { sides: short = 3 (id: 0); dots: [Dot] (id: 1); }
root_type Shape;
`,
  [
    ['= 3', '= 4', '`geo.Shape` changed `sides: short = 3(id: 0)` to `sides: short = 4(id: 0)`'],
    ['id: 1', 'id: 2', '`geo.Shape` changed `dots: [Dot](id: 1)` to `dots: [Dot](id: 2)`'],
    ['struct Dot', 'table Dot', '`Dot` changed `struct` to `table`'],
    [': byte', ': short', '`Fill` changed `: byte` to `: short`'],
    ['Shape, Dot', 'Dot, Shape', '`Any` moved `Dot` before `Shape`'],
    ['Solid', 'Solid, Hatched,', SAME],
  ],
)

edits(
  'user.thrift',
  'User Role',
  `namespace java app # a note {
typedef i32 Age
enum Role { GUEST = 1 ADMIN }
struct User {
  1: required map<string, i32> scores = {}
  2: optional Age age (note = "a");
}
service Users { User get(1: i32 id) }
`,
  [
    ['2:', '3:', '`User` changed `2: optional Age age(note = "a")` to `3: optional Age age(note = "a")`'],
    [
      'required',
      'optional',
      '`User` changed `1: required map<string, i32> scores = {}` to `1: optional map<string, i32> scores = {}`',
    ],
    ['i32 Age', 'i64 Age', '`Age`, a part of `User`, changed `= i32` to `= i64`'],
    ['ADMIN', 'STAFF ADMIN', '`Role` gained `STAFF` before `ADMIN`'],
    ['{}\n', '{},', SAME],
    ['1 ADMIN', '1; ADMIN, STAFF', SAME],
  ],
)

test('an empty struct that becomes an enum has changed', () => {
  expect(said('a.rs', 'Mark', 'struct Mark;', 'enum Mark { On }')).toBe('`Mark` gained `On`')
})

describe('a body', () => {
  const OPENINGS = { py: 'def f():\n  ', ts: 'function f() {\n', c: 'int f() {\n' }
  const differs = (extension, ...bodies) => {
    const [before, after] = bodies.map((body) => OPENINGS[extension] + body + (extension === 'py' ? '' : '}'))
    return said(`a.${extension}`, 'f', before, after) !== SAME
  }
  test.each([
    ['py', 'assert a == b, "no"', 'assert (\n a == b\n), ("no")'],
    ['py', 'for a, b in c: return a, b', 'for (a, b) in c: return (\n a,\n b,\n)'],
    ['py', 'from a import b, c', 'from a import (\n b,\n c,\n)'],
    ['py', `put(f"{a['b']}", 0xFF)`, `put(f'{a["b"]}', 0xff)`],
    ['ts', 'put<T>(a, `${b("c")}`)', "put<T>(\n a,\n `${b('c')}`,\n);"],
    ['ts', 'return a + b\nfunction g() {}', 'return (\n a + b\n)\nfunction g() {}'],
    ['c', 'return (a & 1) == b;', '#pragma hint\nreturn (a & 1)\n == b;'],
  ])('in .%s, %j is %j', (...row) => expect(differs(...row)).toBe(false))

  test.each([
    ['py', 'return (a,)', 'return a'],
    ['py', 'put((a,))', 'put((a))'],
    ['py', 'put(r"\\n")', 'put("\\n")'],
    ['py', `put(f"{{'a'}}")`, `put(f'{{"a"}}')`],
    ['c', 'return (a & 1)\n == b;', 'return a & 1 == b;'],
    ['c', 'c = a >= (b && d);', 'c = a >= b && d;'],
    ['c', `put('a');`, 'put("a");'],
    ['c', '#if A\nput(a);\n#endif\n', 'put(a);'],
  ])('in .%s, %j is not %j', (...row) => expect(differs(...row)).toBe(true))
})

describe('a symbol', () => {
  const text = `struct Log { a: u8 } struct WalRecord { b: u8 } mod old { struct Log { c: u8 } struct Cell; }
    fn newRecord() {} fn encode_a() {} impl Log { fn put() {} fn get() {} }`
  test.each([
    ['Log', 'Log'],
    ['old::Log', 'old.Log'],
    ['Cell', 'old.Cell'],
    ['put', 'Log.put'],
    ['Log.*', 'Log.put Log.get'],
    ['*Record', 'WalRecord'],
    ['*', 'Log WalRecord old.Log old.Cell'],
    ['encode_*', 'encode_a'],
    ['*_a', 'encode_a'],
    ['log', ''],
  ])('%s names %s', (symbol, names) => {
    expect(
      named('a.rs', text, symbol)
        .map(({ path }) => path.join('.'))
        .join(' '),
    ).toBe(names)
  })
})

describe('what is not understood', () => {
  const lineOf = (path, text) => {
    try {
      return named(path, text, 'A').length ? 'read' : 'absent'
    } catch (thrown) {
      if (thrown instanceof Unreadable) return thrown.line
      throw thrown
    }
  }
  test.each([
    ['a.rs', 'struct A {\n a: u8,\n fields!(),\n}', 3],
    ['a.rs', 'struct A {\n a: u8\n b: u8,\n}', 2],
    ['a.rs', 'enum A {\n B,\n #(#variants),*\n}', 3],
    ['a.rs', '\nstruct A {\n a: u8,', 2],
    ['a.go', 'type A struct {\n a int\n<<<<<<< ours\n}', 3],
    ['a.java', 'class A {\n int a;\n int + b;\n}', 3],
    ['a.java', 'class A {\n void f() { } }\n int a;\n}', 4],
    ['a.java', 'class A {\n String s = "open;\n}', 2],
    ['a.kt', 'class A {\n val (a, b) = pair\n}', 2],
    ['a.cs', 'class A {\n int;\n}', 2],
    ['a.h', 'struct A {\n int a;\n#include "fields.def"\n};', 3],
    ['a.ts', 'interface A {\n a: string\n ...b\n}', 2],
    ['a.py', 'class A:\n    a: int\n  b: int\n', 3],
    ['a.py', 'class A:\n    a: List[int\n', 2],
    ['a.py', 'run(f"""\nCREATE TABLE A (\n{columns})""")', 3],
    ['a.go', 'var s = "CREATE TABLE A (id INT, " + rest', 1],
    ['a.fbs', 'table A {\n a: int\n b: int;\n}', 2],
    ['a.ts', `class A { a = ${'['.repeat(100)}`, 1],
  ])('%s: %j blocks at line %i', (path, text, line) => expect(lineOf(path, text)).toBe(line))

  test.each([
    ['a.rs', 'struct B { fields!() }\nstruct A { a: u8 }'],
    ['a.java', 'class B { void f() { g(; } }\nclass A { int a; }\nclass C {'],
    ['a.h', 'BEGIN_DECLS\nstruct B { int + ; };\nREGISTER(B)\nstruct A { int a; };'],
    ['a.py', 'class B:\n    s = "open\nclass A:\n    a: int\n'],
    ['a.ts', `class A { a = ${'['.repeat(99)}${']'.repeat(99)} }`],
  ])('%s: %j is read beside it', (path, text) => expect(lineOf(path, text)).toBe('read'))
})

test('a long difference is shown from where it starts, and every one is', () => {
  const struct = (...fields) => `struct A { ${fields.join(', ')} }`
  const tuple = (last) => `a: (${'u8, '.repeat(60)}${last})`
  expect(said('a.rs', 'A', struct(tuple('u8')), struct(tuple('i8')))).toMatch(
    /^`A` changed `…(u8, ){10}u8\)` to `…(u8, ){10}i8\)`$/,
  )
  expect(said('a.rs', 'A', struct(), struct(...[...'abcde'].map((name) => `${name}: u8`)))).toBe(
    '`A` gained `a: u8`, gained `b: u8`, gained `c: u8`, gained `d: u8` and gained `e: u8`',
  )
})
