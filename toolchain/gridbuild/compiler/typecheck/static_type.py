"""What lowering asks of a static type."""

from mypy import nodes as n
from mypy import types as t
from mypy.maptype import map_instance_to_supertype

from gridbuild.support.dataclass import dataclass


@dataclass(frozen=True)
class StaticType:
    """The alternatives of a type: aliases, unions, literals and type variables are all resolved.

    With no alternatives nothing is known, and every operation takes its generic form. Every pass asks these questions
    of nearly every node, so the commonest are plain loops: a generator would cost more than the answer.
    """

    atoms: tuple[t.ProperType, ...] = ()

    @staticmethod
    def of(*types: t.Type | None) -> "StaticType":
        if len(types) == 1 and type(only := types[0]) is t.Instance and _is_atom(only):
            return StaticType((only,))
        atoms: list[t.ProperType] = []
        for each in types:
            if each is None or not _add_atoms(each, atoms):
                return UNKNOWN
        return StaticType(tuple(dict.fromkeys(atoms) if len(atoms) > 1 else atoms))

    def __or__(self, other: "StaticType") -> "StaticType":
        return StaticType.of(*self.atoms, *other.atoms) if self.atoms and other.atoms else UNKNOWN

    def __str__(self) -> str:
        return " | ".join(map(_describe, self.atoms))

    def is_a(self, *classes: str) -> bool:
        for atom in self.atoms:
            if not _derives(atom, classes):
                return False
        return bool(self.atoms)

    def includes(self, *classes: str) -> bool:
        for atom in self.atoms:
            if _derives(atom, classes):
                return True
        return False

    @property
    def is_int(self) -> bool:
        return self.is_a("builtins.int")

    @property
    def may_be_int(self) -> bool:
        """An int, or a value that shows only at run time whether it is one."""
        return self.has_any or (self.is_number and self.includes("builtins.int"))

    @property
    def is_float(self) -> bool:
        return self.is_a("builtins.float")

    @property
    def is_number(self) -> bool:
        return self.is_a("builtins.int", "builtins.float")

    @property
    def is_bool(self) -> bool:
        return self.is_a("builtins.bool")

    @property
    def is_array(self) -> bool:
        return self.is_a("builtins.list", "builtins.tuple")

    @property
    def has_any(self) -> bool:
        return t.AnyType in map(type, self.atoms)

    @property
    def has_none(self) -> bool:
        return t.NoneType in map(type, self.atoms)

    @property
    def is_open(self) -> bool:
        """Whether a value of any class at all may be here."""
        return not self.atoms or self.has_any or any(map(_is_structural, self.infos))

    @property
    def without_none(self) -> "StaticType":
        if not self.has_none:
            return self
        return StaticType(tuple(atom for atom in self.atoms if not isinstance(atom, t.NoneType)))

    @property
    def only(self) -> t.ProperType | None:
        return self.atoms[0] if len(self.atoms) == 1 else None

    @property
    def infos(self) -> list[n.TypeInfo]:
        return [info for atom in self.atoms if (info := info_of(atom))]

    @property
    def fixed_items(self) -> "list[StaticType] | None":
        """The type of each item, if this is a tuple of a known length."""
        if not self.atoms or not isinstance(self.atoms[0], t.TupleType):
            return None
        rows = [atom.items for atom in self.atoms if isinstance(atom, t.TupleType)]
        if len(rows) != len(self.atoms) or len({len(row) for row in rows}) != 1:
            return None
        if any(isinstance(item, t.UnpackType) for row in rows for item in row):
            return None
        return [StaticType.of(*column) for column in zip(*rows, strict=True)]

    def argument(self, base: str, position: int) -> "StaticType":
        """A type argument of the base class `base`."""
        return StaticType.of(*(_argument(atom, base, position) for atom in self.atoms))

    @property
    def item(self) -> "StaticType":
        return self.argument("typing.Iterable", 0)

    def value_at(self, key: str | None = None) -> "StaticType":
        """The type of a mapping's values. For a TypedDict, of the one under `key`."""
        if isinstance(self.only, t.TypedDictType):
            return StaticType.of(self.only.items.get(key or ""))
        return self.argument("typing.Mapping", 1)

    @property
    def classes(self) -> list[n.TypeInfo] | None:
        """If the value is itself a class, the classes that it is or derives from."""
        found = [class_of(atom) for atom in self.atoms]
        return [info for info in found if info] if found and all(found) else None


UNKNOWN = StaticType()
ANYTHING = StaticType((t.AnyType(t.TypeOfAny.special_form),))


def info_of(atom: t.ProperType) -> n.TypeInfo | None:
    if isinstance(atom, t.Instance):
        return atom.type
    if isinstance(atom, t.TupleType):
        return atom.partial_fallback.type
    return None


def class_of(atom: t.ProperType) -> n.TypeInfo | None:
    if isinstance(atom, t.TypeType):
        return next(iter(StaticType.of(atom.item).infos), None)
    if isinstance(atom, t.FunctionLike) and atom.is_type_obj():
        return atom.type_object()
    return None


def atom_is(atom: t.ProperType, *classes: str) -> bool:
    return _derives(atom, classes)


def _derives(atom: t.ProperType, classes: tuple[str, ...]) -> bool:
    info = atom.type if type(atom) is t.Instance else info_of(atom)
    if info is None:
        return isinstance(atom, t.TypedDictType) and "builtins.dict" in classes
    for name in classes:
        if info.has_base(name):
            return True
    return False


def _is_atom(instance: t.Instance) -> bool:
    return not instance.last_known_value and not instance.type.is_newtype


def _is_structural(info: n.TypeInfo) -> bool:
    return info.is_protocol or info.fullname == "builtins.object"


def _add_atoms(whole: t.Type, atoms: list[t.ProperType]) -> bool:
    proper = t.get_proper_type(whole)
    match proper:
        case t.Instance() if not proper.type.is_newtype:
            atoms.append(proper.copy_modified(last_known_value=None) if proper.last_known_value else proper)
        case t.FunctionLike() | t.NoneType() | t.TupleType() | t.AnyType() | t.TypedDictType() | t.TypeType():
            atoms.append(proper)
        case t.UnionType():
            return all(_add_atoms(item, atoms) for item in proper.items)
        case t.TypeVarType():
            return all(_add_atoms(item, atoms) for item in proper.values or [proper.upper_bound])
        case t.LiteralType():
            atoms.append(proper.fallback)
        case t.Instance():
            return _add_atoms(proper.type.bases[0], atoms)
        case t.PartialType():
            declared = proper.var.type
            return declared is not None and not isinstance(declared, t.PartialType) and _add_atoms(declared, atoms)
        case t.ParamSpecType():
            return _add_atoms(proper.upper_bound, atoms)
        case _:
            return False
    return True


def _argument(atom: t.ProperType, base: str, position: int) -> t.Type | None:
    if isinstance(atom, t.AnyType):
        return atom
    if isinstance(atom, t.TupleType):
        return t.UnionType(atom.items) if atom.items else None
    instance = atom.fallback if isinstance(atom, t.TypedDictType) else atom
    if isinstance(instance, t.Instance) and instance.type.has_base(base):
        for ancestor in instance.type.mro:
            if ancestor.fullname == base:
                return map_instance_to_supertype(instance, ancestor).args[position]
    return None


def _describe(atom: t.ProperType) -> str:
    if isinstance(atom, t.TypedDictType):
        return atom.fallback.type.name
    if isinstance(atom, t.TupleType) and not atom.partial_fallback.type.is_named_tuple:
        return f"tuple[{', '.join(map(_describe_inner, atom.items))}]"
    if isinstance(atom, t.Instance) and atom.args:
        return f"{atom.type.name}[{', '.join(map(_describe_inner, atom.args))}]"
    info = info_of(atom)
    return info.name if info else "a callable" if isinstance(atom, t.FunctionLike) else str(atom)


def _describe_inner(inner: t.Type) -> str:
    if isinstance(inner, t.TypeAliasType) and inner.is_recursive and inner.alias:
        return inner.alias.name
    return str(StaticType.of(inner)) or "Any"
