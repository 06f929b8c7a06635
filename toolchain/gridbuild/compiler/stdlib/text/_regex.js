// Makes a pattern of one that a game has translated for itself.
import { Pattern } from "gridbuild-runtime";

export function new_pattern(pattern, flags, source, groups, prefersEmpty) {
  return new Pattern(pattern, flags, source, JSON.parse(groups), prefersEmpty);
}
