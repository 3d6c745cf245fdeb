// The part of ES2023 that iOS 15.5 has. TypeScript's own "es2023.array" would also allow toSorted and the like.
interface ReadonlyArray<T> {
  findLast(test: (value: T, index: number, array: readonly T[]) => unknown): T | undefined;
  findLastIndex(test: (value: T, index: number, array: readonly T[]) => unknown): number;
}

interface Array<T> {
  findLast(test: (value: T, index: number, array: T[]) => unknown): T | undefined;
  findLastIndex(test: (value: T, index: number, array: T[]) => unknown): number;
}
