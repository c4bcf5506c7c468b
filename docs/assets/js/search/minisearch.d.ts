// The build puts MiniSearch's SearchableMap here. This is the part of it that we use.
export default class SearchableMap<T> {
  get(key: string): T | undefined;
  has(key: string): boolean;
  fetch(key: string, initial: () => T): T;
  atPrefix(prefix: string): Iterable<[string, T]>;
  fuzzyGet(key: string, mostEdits: number): Map<string, [T, number]>;
}
