// The public suffix list as text: a tree of labels from right to left, as in `uk(co,ac,sch?(*,),)`. Each label ends in
// a mark, and is a public suffix unless a flag stands before that.

export const enum SuffixMark {
  /** `,` ends a label that has none below it. */
  Leaf = 0x2c,
  /** `(` and `)` enclose the labels below one. */
  Open = 0x28,
  Close = 0x29,
  /** `?`: the label only leads to longer suffixes. */
  NoRule = 0x3f,
  /** `!`: the label is an exception to a `*`, which stands for any label. */
  Exception = 0x21,
}
