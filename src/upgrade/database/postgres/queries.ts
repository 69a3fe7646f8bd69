// The questions to PostgreSQL's catalogue, each with the row that answers it. A table is known by its oid.

/** Not the server's own objects, nor those of an extension. */
const isOwn = (oid: string, schema: string) => `
  ${oid} >= 16384 AND ${schema}::regnamespace::text !~ '^(pg_|information_schema$)'
  AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = ${oid} AND deptype = 'e')`

const OWN_RELATIONS = `SELECT c.* FROM pg_class c WHERE ${isOwn('c.oid', 'c.relnamespace')}`
/** A partition is a part of its table. */
const WITH_TABLES = `WITH t AS MATERIALIZED (${OWN_RELATIONS} AND relkind IN ('r', 'p') AND NOT relispartition)`

export interface TableRow {
  oid: number
  schema: string
  name: string
  forcesRowSecurity: boolean
  wasEmpty: boolean
  partitionKey: number[] | null
  bounds: string | null
}
export const TABLES = `${WITH_TABLES}
  SELECT t.oid, nspname AS schema, relname AS name, relforcerowsecurity AS "forcesRowSecurity",
    relkind = 'r' AND NOT relhassubclass AND pg_relation_size(t.oid) = 0 AS "wasEmpty",
    partattrs::int2[] AS "partitionKey",
    CASE WHEN relkind = 'p' THEN (SELECT string_agg(pg_get_expr(c.relpartbound, c.oid), ' ' ORDER BY c.oid DESC)
      FROM pg_partition_tree(t.oid) JOIN pg_class c ON c.oid = relid) END AS bounds
  FROM t JOIN pg_namespace n ON n.oid = relnamespace LEFT JOIN pg_partitioned_table ON partrelid = t.oid ORDER BY t.oid`

export interface ColumnRow {
  oid: number
  number: number
  name: string
  type: string
  required: boolean
  default: string | null
  isIdentity: boolean
  isComputed: boolean
  wasAddedWithDefault: boolean
  labels: string[] | null
}
export const COLUMNS = `${WITH_TABLES}
  SELECT t.oid, attnum AS number, attname AS name, attnotnull OR typnotnull AS required,
    CASE typtype WHEN 'd' THEN format_type(typbasetype, typtypmod) ELSE format_type(atttypid, atttypmod) END AS type,
    coalesce(pg_get_expr(adbin, adrelid), typdefault) AS default,
    attidentity <> '' AS "isIdentity", attgenerated <> '' AS "isComputed", atthasmissing AS "wasAddedWithDefault",
    CASE WHEN typcategory = 'E' THEN ARRAY(SELECT enumlabel::text FROM pg_enum
      WHERE enumtypid IN (atttypid, typbasetype) ORDER BY enumsortorder) END AS labels
  FROM t JOIN pg_attribute ON attrelid = t.oid AND attnum > 0 AND NOT attisdropped JOIN pg_type y ON y.oid = atttypid
  LEFT JOIN pg_attrdef ON adrelid = t.oid AND adnum = attnum ORDER BY attnum`

export interface ConstraintRow {
  oid: number
  name: string
  /** Primary key, foreign key or check. */
  kind: 'p' | 'f' | 'c'
  columns: number[] | null
  parent: number
  parentColumns: number[] | null
  onDelete: string
  sql: string
}
/** A domain's checks count as those of each column that has its type. */
export const CONSTRAINTS = `${WITH_TABLES}
  SELECT t.oid, conname AS name, contype AS kind, conkey AS columns, confrelid AS parent, confkey AS "parentColumns",
    confdeltype AS "onDelete", pg_get_constraintdef(c.oid) AS sql
  FROM t JOIN pg_constraint c ON conrelid = t.oid WHERE contype IN ('p', 'f', 'c') AND conparentid = 0
  UNION ALL
  SELECT t.oid, conname, contype, ARRAY[attnum], 0, NULL, confdeltype, pg_get_constraintdef(c.oid)
  FROM pg_constraint c JOIN pg_attribute ON atttypid = contypid JOIN t ON t.oid = attrelid WHERE contype = 'c'
  ORDER BY name`

export interface IndexRow {
  oid: number
  isUnique: boolean
  /** 0 stands for an expression. */
  columns: number[]
  expressions: string | null
  sql: string
}
export const INDEXES = `${WITH_TABLES}
  SELECT t.oid, indisunique OR indisexclusion AS "isUnique", (indkey::int2[])[0:indnkeyatts - 1] AS columns,
    pg_get_expr(indexprs, indrelid) AS expressions, pg_get_indexdef(indexrelid) AS sql
  FROM t JOIN pg_index ON indrelid = t.oid`

export interface TriggerRow {
  oid: number
  name: string
  isOn: boolean
  sql: string
}
export const TRIGGERS = `${WITH_TABLES}
  SELECT t.oid, tgname AS name, tgenabled = 'O' AS "isOn", pg_get_triggerdef(g.oid) AS sql
  FROM t JOIN pg_trigger g ON tgrelid = t.oid WHERE NOT tgisinternal`

/** What belongs to no table. A long definition stands as its hash. */
export const OTHER_DEFINITIONS = `
  SELECT format('view %s (%s)', oid::regclass, left(md5(pg_get_viewdef(oid)), 8)) AS sql
  FROM (${OWN_RELATIONS} AND relkind IN ('v', 'm')) views
  UNION ALL
  SELECT format('function %s (%s)', oid::regprocedure, left(md5(regexp_replace(prosrc, '\\s+', '', 'g')), 8))
  FROM pg_proc p WHERE ${isOwn('p.oid', 'pronamespace')}
  UNION ALL
  SELECT format('label %L of %s', enumlabel, enumtypid::regtype) FROM pg_enum
  UNION ALL
  SELECT format('policy %I on %s: %s', polname, polrelid::regclass, pg_get_expr(polqual, polrelid)) FROM pg_policy`
