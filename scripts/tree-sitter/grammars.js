// For each language, which of tree-sitter's nodes are types, their stored members, and the bodies of methods.

const words = (list) => new Set(list.split(/\s+/))

const C = {
  types: words('struct_specifier class_specifier union_specifier enum_specifier'),
  members: words('field_declaration enumerator base_class_clause'),
  // A method's declaration has a `function_declarator` whose name is not in parentheses.
  isStored: (node) =>
    !/\b(static|constexpr|friend)\b/.test(node.text) &&
    !node.descendantsOfType('function_declarator').some((one) => one.firstChild.type !== 'parenthesized_declarator') &&
    (node.type !== 'field_declaration' || node.childForFieldName('declarator') !== null),
  bodies: words('compound_statement'),
}

export const GRAMMARS = {
  Rust: {
    files: /\.rs$/,
    wasm: 'tree-sitter-rust/tree-sitter-rust.wasm',
    types: words('struct_item enum_item union_item'),
    members: words('field_declaration ordered_field_declaration_list enum_variant attribute_item'),
    isStored: (node) => !/serde\(.*\bskip\b/.test(node.parent.text),
    bodies: words('block'),
    isLeftOut: (node) => /^#\[cfg\(test/.test(node.previousNamedSibling?.text ?? ''),
  },
  Go: {
    files: /\.go$/,
    wasm: 'tree-sitter-go/tree-sitter-go.wasm',
    types: words('type_spec'),
    members: words('field_declaration'),
    isStored: (node) => !node.parent.parent.parent.type.includes('param'),
    bodies: words('block'),
  },
  Java: {
    files: /\.java$/,
    wasm: 'tree-sitter-java/tree-sitter-java.wasm',
    types: words('class_declaration record_declaration enum_declaration'),
    members: words('field_declaration enum_constant superclass formal_parameter'),
    isStored: (node) =>
      node.type === 'formal_parameter'
        ? node.parent.parent.type === 'record_declaration'
        : !/\b(static|transient|Transient|Ignore)\b/.test(node.text) && node.parent.type !== 'enum_body_declarations',
    bodies: words('block constructor_body'),
  },
  Kotlin: {
    files: /\.kt$/,
    wasm: '@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm',
    types: words('class_declaration object_declaration'),
    members: words('class_parameter property_declaration enum_entry'),
    isStored(node) {
      if (node.type === 'enum_entry') return true
      const owner = node.type === 'class_parameter' ? node.parent.parent.parent : node.parent.parent
      const isPlain = owner.type.endsWith('_declaration') && !/\benum\b/.test(owner.firstChild.text)
      // A constant, a computed property and an extension are not stored.
      return (
        isPlain &&
        /\bva[lr]\b/.test(node.text) &&
        !/\b(const|Transient|Ignore)\b|\bget\(\)|\bva[lr] [\w<>]+\./.test(node.text)
      )
    },
    bodies: words('function_body anonymous_initializer secondary_constructor'),
  },
  'C#': {
    files: /\.cs$/,
    wasm: 'tree-sitter-c-sharp/tree-sitter-c_sharp.wasm',
    types: words('class_declaration struct_declaration record_declaration enum_declaration'),
    members: words('field_declaration property_declaration enum_member_declaration parameter'),
    isStored: (node) =>
      (node.type !== 'parameter' || node.parent.parent.type === 'record_declaration') &&
      !/\b(static|const|NonSerialized)\b/.test(node.text) &&
      (node.type !== 'property_declaration' || /\b(get;|set\b|init\b)/.test(node.text)),
    bodies: words('block'),
  },
  'C and C++': { ...C, files: /\.(c|cc|cpp|hpp|h)$/, wasm: 'tree-sitter-cpp/tree-sitter-cpp.wasm' },
  TypeScript: {
    files: /\.ts$/,
    wasm: 'tree-sitter-typescript/tree-sitter-typescript.wasm',
    types: words(
      'class_declaration abstract_class_declaration interface_declaration enum_declaration type_alias_declaration',
    ),
    members: words(
      'public_field_definition property_signature index_signature enum_assignment union_type intersection_type extends_type_clause extends_clause default_type',
    ),
    isStored: (node) =>
      !/^[\w\s]*\bstatic\b/.test(node.text) && !/function/.test(node.childForFieldName('value')?.type ?? ''),
    bodies: words('statement_block'),
    isLeftOut: (node) => /method|call_signature|construct_signature/.test(node.type),
  },
  Python: {
    files: /\.py$/,
    wasm: 'tree-sitter-python/tree-sitter-python.wasm',
    types: words('class_definition'),
    members: words('assignment'),
    isStored: (node) =>
      node.childForFieldName('type')
        ? !/ClassVar|relationship\(/.test(node.text)
        : /^\w+ = (models\.\w+(Field|Key)|Column)\(/.test(node.text),
    bodies: words('function_definition'),
    isLeftOut: (node) => /^def __(post_)?init__|^@.*(declared_attr|computed_field)/.test(node.text),
  },
}
