/** The outcome of parsing or validating input. The UI words `error` from its code and values. */
export type Result<Value, Failure extends { code: string }> =
  { ok: true; value: Value } | { ok: false; error: Failure };

export const ok = <Value>(value: Value): Result<Value, never> => ({ ok: true, value });

export const err = <const Failure extends { code: string }>(error: Failure) =>
  ({ ok: false, error }) as const;
