/**
 * Maps items, up to `capacity()` of them at once, and yields the results in order. The next item is read beside the
 * work on this one, and an input that pauses holds back no result. Its error comes after the results before it.
 */
export async function* mapInOrder<Item, Result>(
  items: AsyncIterator<Item>,
  map: (item: Item) => Result | Promise<Result>,
  capacity: () => number,
): AsyncGenerator<Result> {
  const queue: { result: Result | Promise<Result>; isDone: boolean; done: Promise<void> }[] = [];
  const read = (): Promise<{ done?: boolean; value?: Item; error?: unknown }> =>
    items.next().catch((error) => ({ done: true, error }));

  for (let next = read(); ; ) {
    while (queue[0]?.isDone || queue.length >= capacity()) yield await queue.splice(0, 1)[0].result;
    const item = await (queue.length ? Promise.race([next, queue[0].done]) : next);
    if (!item) continue;
    if (item.done) {
      for (const { result } of queue) yield await result;
      if (item.error) throw item.error;
      return;
    }
    next = read();
    const result = map(item.value as Item);
    const finish = (): void => {
      entry.isDone = true;
    };
    const entry = { result, isDone: !(result instanceof Promise), done: Promise.resolve(result).then(finish, finish) };
    queue.push(entry);
  }
}
