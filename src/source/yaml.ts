// The library is CommonJS, whose names a bundler cannot pass through a dynamic import. This module can be loaded late.
export { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml'
