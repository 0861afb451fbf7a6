import type * as z from 'zod/mini';

/** An operation's input is checked against its schema; its output is ours, so a type is enough. */
export interface Operation<Input extends z.ZodMiniType, Output> {
  input: Input;
  output?: Output;
}

/** Reads as `returns<Odds>().given(schema)`. */
export function returns<Output>(): { given: <Input extends z.ZodMiniType>(input: Input) => Operation<Input, Output> } {
  return { given: (input) => ({ input }) };
}
