// Tells a placeholder from the same characters in a real link.
import { isDigit, isLetter } from "../text/chars";
import { characterAt, hexAt } from "./escapes";
import { lastMark } from "./link";
import { hasOneAt, inputAt, isAlphanumeric, isOneOf, Mark } from "./marks";

/** Whether this character, which `after` follows, starts something that a program will fill in. */
export function startsPlaceholder(code: i32, isEscaped: bool, after: usize): bool {
  const next = inputAt(after);
  switch (code) {
    case Mark.Dollar:
      // OData starts the names of its parameters with one.
      return isOneOf(next, "{(") || ((isAlphanumeric(next) || next === Mark.Underscore) && !isOneOf(lastMark(), "?&"));
    case Mark.OpenBrace:
      return !startsJsonOrGuid(after);
    case Mark.Percent:
      if (hexAt(after, 2) >= 0 || isDigit(lastMark())) return false;
      return (isLetter(next) && next !== Mark.LowerU) || isOneOf(next, "%({@");
    case Mark.Star:
      return next === Mark.Bar && lastMark() === Mark.Equals;
    case Mark.OpenParen:
      // As in Swift.
      return isEscaped && lastMark() === Mark.Equals;
    case Mark.Less:
      return isOneOf(next, "%?");
    default:
      return false;
  }
}

function startsJsonOrGuid(at: usize): bool {
  if (hexAt(at, 4) >= 0 && hexAt(at + 4, 4) >= 0) return true;
  return hasOneAt("%22\n", at) || characterAt(at).code === Mark.Quote;
}
