// Tells a placeholder from the same characters in a real link.

import { Char, isDigit, isLetter } from "../text/chars";
import { isAlphanumeric, isOneOf } from "../text/match";
import { Character, codeAt, hexAt } from "./character";
import { Link } from "./link";
import { hasAt, inputAt } from "./lookaround";
import { Region } from "./region";

/** Whether the link's next character starts something that a program will fill in. */
export function startsPlaceholder(link: Link, character: Character): bool {
  const next = inputAt(character.end);
  switch (character.code) {
    case Char.Dollar:
      if (isOneOf(next, "{(")) return true;
      // A path may hold a price or a name such as `Ke$ha`, and OData starts the names of its parameters with one.
      return (isAlphanumeric(next) || next === Char.Underscore) && !link.isInPath && !isOneOf(link.last, "?&");
    case Char.OpenBrace:
      return !startsJsonOrGuid(link.region, character.end);
    case Char.Percent:
      if (hexAt(character.end, 2, link.region.end) >= 0 || isDigit(link.last)) return false;
      return (isLetter(next) && next !== Char.LowerU) || isOneOf(next, "%({@");
    case Char.Star:
      return next === Char.Bar && link.last === Char.Equals;
    case Char.OpenParen:
      // As in Swift.
      return character.depth !== 0 && link.last === Char.Equals;
    case Char.Less:
      return isOneOf(next, "%?");
    default:
      return false;
  }
}

function startsJsonOrGuid(region: Region, at: usize): bool {
  if (hexAt(at, 4, region.end) >= 0 && hexAt(at + 4, 4, region.end) >= 0) return true;
  return hasAt("%22\n", at) || codeAt(region, at) === Char.DoubleQuote;
}
