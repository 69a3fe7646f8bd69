// Flink's state descriptors and operator ids, in Java, Scala, Kotlin and Python.
import { normalText } from '../../../source/lexer/normal-text.js'
import { argument, callsOf, typeText, type Call, type Finder } from './calls.js'

const DESCRIPTOR = /^(?:Value|List|Map|Reducing|Aggregating|Folding)StateDescriptor$/

/** The arguments that give a descriptor's types. The others are functions and default values. */
function typesOf(call: Call) {
  const kind = call.callee.text
  if (kind === 'MapStateDescriptor') return [argument(call, 1, /^key_type/), argument(call, 2, /^value_type/)]
  const isSimple = kind === 'ValueStateDescriptor' || kind === 'ListStateDescriptor'
  return [argument(call, isSimple ? 1 : call.args.length - 1, /type_info$/)]
}

/** `new ValueStateDescriptor<>("seen", Types.LONG)` */
export const flinkState: Finder = (list, constants) =>
  callsOf(list, DESCRIPTOR).flatMap((call) => {
    const name = argument(call, 0, /^name$/)
    const types = typesOf(call).map((type) => typeText(type ?? [], constants))
    const value = `${call.callee.text}${call.types ? normalText([call.types]) : ''}(${types.join(', ')})`
    return name ? { ...call, name, value } : []
  })

/** `stream.uid("dedupe")` */
export const flinkUids: Finder = (list) =>
  callsOf(list, /^(?:uid|setUid|setUidHash|set_uid_hash)$/).flatMap((call) => {
    const name = argument(call, 0, /^uid/)
    return call.isMethod && call.args.length === 1 && name && name[0]?.kind !== 'number' ? { ...call, name } : []
  })
