/** Works on up to `concurrency` items at once, and yields each result as soon as all before it are out. */
export async function* mapInOrder<T, R>(
  items: AsyncIterable<T> | Iterable<T>,
  concurrency: number,
  work: (item: T) => Promise<R>,
): AsyncGenerator<R> {
  const source = (async function* () {
    yield* items;
  })();
  // A slot covers the wait for its item too, so a slow source does not hold back finished results.
  const nextSlot = (): Promise<{ result: R } | undefined> => {
    const slot = source.next().then(async (next) => (next.done ? undefined : { result: await work(next.value) }));
    slot.catch(() => undefined);
    return slot;
  };
  const slots = Array.from({ length: concurrency }, nextSlot);
  try {
    for (let finished = await slots.shift(); finished; finished = await slots.shift()) {
      slots.push(nextSlot());
      yield finished.result;
    }
  } finally {
    void source.return();
  }
}
