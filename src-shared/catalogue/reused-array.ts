type NumberArray = Uint8Array | Int32Array | Float64Array;

/**
 * Gives the same memory each time, as it was left. A search of a large catalogue would otherwise make megabytes
 * of arrays, and the collector would hold up one keystroke in ten.
 */
export function reusedArray<A extends NumberArray>(Kind: new (length: number) => A): (length: number) => A {
  let array = new Kind(0);
  return (length) => {
    if (array.length < length) array = new Kind(length);
    return array.subarray(0, length) as A;
  };
}
