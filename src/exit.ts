/** Ends the process once its output is out. Requests that were started on a guess may still be open. */
export async function exit(code: number): Promise<never> {
  await Promise.all(
    [process.stdout, process.stderr].map((stream) => new Promise((flushed) => stream.write('', flushed))),
  )
  process.exit(code)
}
