// The listener methods of three.js's EventDispatcher, with one overload for each kind of event that a class sends.

import { annotation, erased, within } from "./annotations.mjs";
import { overloaded } from "./members.mjs";
import { fileOf, THREE_TYPES } from "./typescript.mjs";

const UNTYPED_METHODS = [
  "def hasEventListener(self, type: str, listener: Callable[[Any], Any]) -> bool: ...",
  "def removeEventListener(self, type: str, listener: Callable[[Any], Any]) -> None: ...",
  "def dispatchEvent(self, event: abc.Mapping[str, Any]) -> None: ...",
];

export const isEventMethod = (symbol) => fileOf(symbol) === `${THREE_TYPES}/src/core/EventDispatcher.d.ts`;

export function eventMethods(classType, place) {
  const { checker, three } = place.library;
  const dispatch = classType.getProperty("dispatchEvent");
  const [event] = isEventMethod(dispatch) ? checker.getTypeOfSymbol(dispatch).getCallSignatures()[0].parameters : [];
  const lookup = event && checker.getTypeOfSymbol(event).types?.find((part) => part.objectType);
  if (!lookup) return [];

  const plainEvent = place.stub.refer(three, "Event");
  const namesByEvent = new Map();
  for (const kind of erased(lookup.objectType, checker).getProperties()) {
    const payload = annotation(checker.getTypeOfSymbol(kind), within(place, `${kind.name.replace(/\W/g, "")}Event`));
    const eventType = payload === "Any" ? plainEvent : payload;
    namesByEvent.set(eventType, [...(namesByEvent.get(eventType) ?? []), JSON.stringify(kind.name)]);
  }
  const kinds = [...namesByEvent].map(([eventType, names]) => [`Literal[${names.join(", ")}]`, eventType]);
  if (kinds.length === 0) kinds.push(["str", plainEvent]);
  const listen = ([name, eventType]) =>
    `def addEventListener(self, type: ${name}, listener: Callable[[${eventType}], Any]) -> None: ...`;
  return [...overloaded(kinds.map(listen)), ...(isEventMethod(classType.symbol) ? UNTYPED_METHODS : [])];
}
