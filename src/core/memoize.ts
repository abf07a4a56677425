/** Caches `compute(input)` in a WeakMap. `input` must not be mutated. */
export function memoizeByIdentity<Input extends object, Value>(compute: (input: Input) => Value) {
  const cache = new WeakMap<Input, Value>();
  return (input: Input) => {
    if (!cache.has(input)) cache.set(input, compute(input));
    return cache.get(input) as Value;
  };
}
