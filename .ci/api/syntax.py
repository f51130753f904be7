"""Turns the types, bounds and generics of rustdoc's JSON into Rust, as a user would write it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

# An object of the JSON. Which keys it has is laid down by the crate `rustdoc-types`.
Json = dict[str, Any]

PRELUDE = set(
    """AsRef Box Clone Copy Default Eq ExactSizeIterator Fn FnMut FnOnce From Into IntoIterator
    Iterator Option Ord PartialEq PartialOrd Send Sized String Sync Unpin Vec""".split()
)


class Unnameable(Exception):
    """A signature has a type or trait that no user can name, such as a sealed trait."""


def tagged(value: Json | str) -> tuple[str, Any]:
    """The tag and the content of one of the JSON's enums."""
    if isinstance(value, str):
        return value, None
    [(tag, content)] = value.items()
    return tag, content


def angled(parts: list[str]) -> str:
    return f"<{', '.join(parts)}>" if parts else ""


@dataclass
class Generics:
    """The parameters of a function or an impl, with all their bounds in the where clause."""

    lifetimes: list[str] = field(default_factory=list)
    parameters: list[str] = field(default_factory=list)
    predicates: list[str] = field(default_factory=list)

    def __add__(self, other: Generics) -> Generics:
        def union(left: list[str], right: list[str]) -> list[str]:
            return list(dict.fromkeys(left + right))

        return Generics(
            union(self.lifetimes, other.lifetimes),
            union(self.parameters, other.parameters),
            union(self.predicates, other.predicates),
        )

    def declaration(self) -> str:
        return angled(self.lifetimes + self.parameters)

    def names(self) -> list[str]:
        """The types and constants, as they are passed."""
        return [it.removeprefix("const ").split(":")[0] for it in self.parameters]

    def arguments(self) -> str:
        return angled(self.lifetimes + self.names())

    def where(self) -> str:
        return f" where {', '.join(self.predicates)}" if self.predicates else ""


@dataclass
class Printer:
    # Rustdoc's table of the modules in which items are defined.
    definitions: dict[str, Json]
    # From there to the paths under which our libraries export them.
    exports: dict[tuple[str, ...], str]
    # What `Self` and an elided lifetime stand for.
    self_type: str = "Self"
    elided: str = "'_"

    def but(self, **changes: Any) -> Printer:
        return replace(self, **changes)

    def name(self, path: Json) -> str:
        definition = self.definitions.get(str(path["id"]))
        if definition is None:
            raise Unnameable(path["path"])
        parts: list[str] = definition["path"]
        if tuple(parts) in self.exports:
            return self.exports[tuple(parts)]
        if parts[0].startswith("breadth"):
            raise Unnameable("::".join(parts))
        # Other crates define items in private modules too, and export them higher up.
        if parts[0] not in ("core", "alloc", "std"):
            return f"{parts[0]}::{parts[-1]}"
        if parts[-1] in PRELUDE or parts[1] == "result":
            return parts[-1]
        return f"std::{parts[1]}::{parts[-1]}"

    def path(self, path: Json, more_arguments: Iterable[str] = ()) -> str:
        tag, arguments = tagged(path["args"] or "none")
        if tag == "parenthesized":
            return self.name(path) + self.callable(arguments["inputs"], arguments["output"])
        parts: list[str] = []
        if tag == "angle_bracketed":
            parts += map(self.argument, arguments["args"])
            parts += map(self.constraint, arguments["constraints"])
        return self.name(path) + angled(parts + list(more_arguments))

    def callable(self, inputs: list[Json], output: Json | None) -> str:
        """The `(&A) -> &B` of a closure or a function pointer, whose lifetimes are its own."""
        inner = self.but(elided="'_")
        return f"({', '.join(map(inner.type, inputs))}){inner.output(output)}"

    def argument(self, argument: Json) -> str:
        match tagged(argument):
            case "lifetime", lifetime:
                return self.lifetime(lifetime)
            case "type", type_:
                return self.type(type_)
            case "const", constant:
                return str(constant["expr"])
        raise NotImplementedError(argument)

    def constraint(self, constraint: Json) -> str:
        tag, binding = tagged(constraint["binding"])
        if tag == "equality":
            return f"{constraint['name']} = {self.type(binding['type'])}"
        return f"{constraint['name']}: {self.bounds(binding)}"

    def lifetime(self, lifetime: str | None) -> str:
        return self.elided if lifetime is None or lifetime == "'_" else lifetime

    def output(self, type_: Json | None) -> str:
        return f" -> {self.type(type_)}" if type_ else ""

    def type(self, type_: Json) -> str:
        match tagged(type_):
            case "generic", "Self":
                return self.self_type
            case "generic" | "primitive", name:
                return str(name)
            case "resolved_path", path:
                return self.path(path)
            case "tuple", [only]:
                return f"({self.type(only)},)"
            case "tuple", parts:
                return f"({', '.join(map(self.type, parts))})"
            case "slice", item:
                return f"[{self.type(item)}]"
            case "array", array:
                return f"[{self.type(array['type'])}; {array['len']}]"
            case "impl_trait", bounds:
                return f"impl {self.bounds(bounds)}"
            case "dyn_trait", dyn:
                traits = [self.path(it["trait"]) for it in dyn["traits"]]
                lifetimes = [self.lifetime(dyn["lifetime"])] if dyn["lifetime"] else []
                return f"(dyn {' + '.join(traits + lifetimes)})"
            case "borrowed_ref", reference:
                lifetime = self.lifetime(reference["lifetime"])
                shown = "" if lifetime == "'_" else f"{lifetime} "
                mutable = "mut " if reference["is_mutable"] else ""
                target = self.type(reference["type"])
                if "impl_trait" in reference["type"]:
                    target = f"({target})"
                return f"&{shown}{mutable}{target}"
            case "function_pointer", pointer:
                inputs = [type_ for _, type_ in pointer["sig"]["inputs"]]
                return "fn" + self.callable(inputs, pointer["sig"]["output"])
            case "qualified_path", path:
                owner = self.type(path["self_type"])
                return f"<{owner} as {self.path(path['trait'])}>::{path['name']}"
        raise NotImplementedError(type_)

    def bound(self, bound: Json) -> str:
        match tagged(bound):
            case "outlives", lifetime:
                return self.lifetime(lifetime)
            case "use", captures:
                return f"use<{', '.join(tagged(it)[1] for it in captures)}>"
            case "trait_bound", trait:
                maybe = "?" if trait["modifier"] == "maybe" else ""
                return self.binder(trait["generic_params"]) + maybe + self.path(trait["trait"])
        raise NotImplementedError(bound)

    def bounds(self, bounds: list[Json]) -> str:
        return " + ".join(map(self.bound, bounds))

    def binder(self, lifetimes: list[Json]) -> str:
        return f"for{angled([it['name'] for it in lifetimes])} " if lifetimes else ""

    def generics(self, generics: Json) -> Generics:
        result = Generics()

        def require(subject: str, bounds: list[Json]) -> None:
            # One at a time, so that equal bounds from two sources can be told to be equal.
            result.predicates += [f"{subject}: {self.bound(bound)}" for bound in bounds]

        for parameter in generics["params"]:
            name = parameter["name"]
            match tagged(parameter["kind"]):
                case "lifetime", lifetime:
                    result.lifetimes.append(name)
                    result.predicates += [f"{name}: {it}" for it in lifetime["outlives"]]
                case "const", constant:
                    result.parameters.append(f"const {name}: {self.type(constant['type'])}")
                # A synthetic parameter stands for an `impl Trait` among the arguments.
                case "type", type_ if not type_["is_synthetic"]:
                    result.parameters.append(name)
                    require(name, type_["bounds"])
        for predicate in generics["where_predicates"]:
            match tagged(predicate):
                case "bound_predicate", it:
                    require(self.binder(it["generic_params"]) + self.type(it["type"]), it["bounds"])
                case _:
                    raise NotImplementedError(predicate)
        return result
