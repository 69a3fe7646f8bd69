import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  import_yaml
} from "./source-yaml.js";
import "./yaml-dist-index.js";
import "./runtime.js";
var export_LineCounter = import_yaml.LineCounter;
var export_isMap = import_yaml.isMap;
var export_isNode = import_yaml.isNode;
var export_isScalar = import_yaml.isScalar;
var export_isSeq = import_yaml.isSeq;
var export_parse = import_yaml.parse;
var export_parseDocument = import_yaml.parseDocument;
var export_visit = import_yaml.visit;
export {
  export_LineCounter as LineCounter,
  export_isMap as isMap,
  export_isNode as isNode,
  export_isScalar as isScalar,
  export_isSeq as isSeq,
  export_parse as parse,
  export_parseDocument as parseDocument,
  export_visit as visit
};
