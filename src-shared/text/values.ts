/** Reads the names and kinds of a message's values from its English text, for the type checker. */

/** Each brace switches between text and a value's own syntax, so only their count matters. */
type AfterClosings<Text, InText extends boolean> = Text extends `${string}}${infer Rest}`
  ? AfterClosings<Rest, InText extends true ? false : true>
  : InText;

/** `[name, type]` of the value that `Text` starts with. */
type Named<Text, Plain> = Text extends `${infer Head}}${string}`
  ? Head extends `${infer Name}, ${infer Kind}`
    ? [Name, Kind extends `select,${string}` ? string : number]
    : [Head, Plain]
  : never;

type AllNamed<
  Text,
  Plain,
  InText extends boolean = true,
  Found = never,
> = Text extends `${infer Before}{${infer Rest}`
  ? AfterClosings<Before, InText> extends true
    ? AllNamed<Rest, Plain, false, Found | Named<Rest, Plain>>
    : AllNamed<Rest, Plain, true, Found>
  : Found;

/** A value that is used twice must suit both uses. */
type Strictest<Uses extends [unknown, unknown]> = (
  Uses extends unknown ? (value: Uses[1]) => void : never
) extends (value: infer Type) => void
  ? Type
  : never;

type Fields<Uses extends [unknown, unknown]> = {
  readonly [Name in Uses[0] & string]: Strictest<Extract<Uses, [Name, unknown]>>;
};

/** The arguments that follow an id: none, or one object. `Plain` is the type of a bare `{name}`. */
export type ValuesIn<Text, Plain> = [AllNamed<Text, Plain>] extends [never]
  ? []
  : [values: Fields<Extract<AllNamed<Text, Plain>, [unknown, unknown]>>];
