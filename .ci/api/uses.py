"""Writes Rust code that uses every public item of some libraries, from rustdoc's JSON of them.

    uses.py FOLDER LIBRARY.json...

Each use is a small function that is as generic as the item, and assumes only the item's own bounds.
So it stops compiling if the item goes, changes a type, asks for more or promises less.
"""

import json
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import ParamSpec

from syntax import Generics, Json, Printer, Unnameable, angled, tagged

FORMAT_VERSION = 57
# Rustdoc lists these, but stable Rust cannot name them.
UNSTABLE_TRAITS = {"Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"}

Arguments = ParamSpec("Arguments")


class Library:
    def __init__(self, file: str) -> None:
        data = json.loads(Path(file).read_text())
        if data["format_version"] != FORMAT_VERSION:
            sys.exit(f"{file} has format {data['format_version']}, not {FORMAT_VERSION}")
        self.index: dict[str, Json] = data["index"]
        self.definitions: dict[str, Json] = data["paths"]
        root = self.item(data["root"])
        self.name: str = root["name"]
        # From each public path to the number of its item, which may be another library's.
        self.exports = dict(sorted(self.exports_of(root, self.name)))

    def item(self, number: int) -> Json:
        return self.index[str(number)]

    def items(self, numbers: Iterable[int]) -> list[Json]:
        return [self.item(number) for number in numbers]

    def owns(self, number: int) -> bool:
        return str(number) in self.index

    def definition(self, number: int) -> tuple[str, ...]:
        """The path at which an item is defined, by which every library knows it."""
        return tuple(self.definitions[str(number)]["path"])

    def exports_of(self, module: Json, prefix: str) -> Iterator[tuple[str, int]]:
        """The public path and the number of everything that can be reached from `module`."""
        for item in self.items(module["inner"]["module"]["items"]):
            # A `pub use` has the name and the number of what it exports.
            exported = item["inner"].get("use", item)
            path = f"{prefix}::{exported['name']}"
            number = exported["id"]
            if self.owns(number) and "module" in self.item(number)["inner"]:
                yield from self.exports_of(self.item(number), path)
            else:
                yield path, number


class Uses:
    """The lines of code for one library."""

    def __init__(self, library: Library, exports: dict[tuple[str, ...], str]) -> None:
        self.library = library
        self.printer = Printer(library.definitions, exports)
        self.lines: list[str] = []
        self.names: Counter[str] = Counter()

    def add(
        self,
        name: str,
        generics: Generics,
        inputs: list[str],
        output: str,
        body: str,
        qualifier: str = "",
    ) -> None:
        self.names[name] += 1
        if self.names[name] > 1:
            name += f"_{self.names[name]}"
        signature = f"{name}{generics.declaration()}({', '.join(inputs)}){output}"
        self.lines.append(f"{qualifier}fn {signature}{generics.where()} {{ {body} }}")

    def attempt(
        self,
        write: Callable[Arguments, None],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> None:
        """Leaves a remark in place of a use that nobody could write."""
        try:
            write(*arguments, **named)
        except Unnameable as private:
            self.lines.append(f"// One use is left out, since `{private}` is private.")

    def export(self, path: str, number: int) -> None:
        self.lines += ["", f"// {path}"]
        if self.library.owns(number):
            self.own_item(path, self.library.item(number))
        else:
            self.reexport(path, self.printer.exports[self.library.definition(number)])

    def reexport(self, path: str, original: str) -> None:
        """Both paths lead to one item, whose uses are written for the library that owns it.

        Two glob imports may bring in the same name only if they mean the same item by it. That
        holds for a trait or a function as for a type.
        """
        name = path.split("::")[-1]
        here = f"mod here {{ pub use ::{path}; }}"
        there = f"mod there {{ pub use ::{original} as {name}; }}"
        both = "mod both { pub use super::{here::*, there::*}; }"
        self.lines.append(f"mod {name}_reexport {{ {here} {there} {both} use both::{name}; }}")

    def own_item(self, path: str, item: Json) -> None:
        kind, inner = tagged(item["inner"])
        name = path.split("::")[-1]
        if kind == "function":
            self.call(name, path, inner, self.printer, Generics())
        elif kind == "constant":
            self.lines.append(f"const _: {self.printer.type(inner['type'])} = {path};")
        elif kind == "trait":
            self.trait(name, path, inner)
        else:
            self.data_type(name, path, item)

    def call(self, name: str, path: str, function: Json, printer: Printer, outer: Generics) -> None:
        own = printer.generics(function["generics"])
        generics = outer + own
        inputs = []
        for_output = printer
        for number, (parameter, type_) in enumerate(function["sig"]["inputs"]):
            reference = type_.get("borrowed_ref")
            if parameter == "self" and reference and reference["lifetime"] is None:
                # A method's result borrows from `self`, which a free function has to spell out.
                type_ = {"borrowed_ref": {**reference, "lifetime": "'this"}}
                generics += Generics(lifetimes=["'this"])
                for_output = printer.but(elided="'this")
            inputs.append(f"a{number}: {printer.type(type_)}")
        turbofish = f"::{angled(own.names())}" if own.names() else ""
        arguments = ", ".join(f"a{number}" for number in range(len(inputs)))
        output = for_output.output(function["sig"]["output"])
        qualifier = "const " if function["header"]["is_const"] else ""
        self.add(name, generics, inputs, output, f"{path}{turbofish}({arguments})", qualifier)

    def data_type(self, name: str, path: str, item: Json) -> None:
        kind, inner = tagged(item["inner"])
        generics = self.printer.generics(inner["generics"])
        type_ = path + generics.arguments()
        printer = self.printer.but(self_type=type_)
        self.defaults(name, path, inner["generics"])
        is_exhaustive = "non_exhaustive" not in item["attrs"]
        if kind == "type_alias":
            output = printer.output(inner["type"])
            self.add(f"{name}_alias", generics, [f"it: {type_}"], output, "it")
            return
        if kind == "struct":
            self.struct(name, path, inner, is_exhaustive, printer, generics)
        else:
            self.enum(name, path, inner, is_exhaustive, printer, generics)
        self.impls(name, inner["impls"], generics)

    def defaults(self, name: str, path: str, declared: Json) -> None:
        """A type that is named without its default arguments is the same as with them."""
        defaults = {it["name"]: tagged(it["kind"])[1].get("default") for it in declared["params"]}
        if not any(defaults.values()):
            return
        required = [it for it in declared["params"] if not defaults[it["name"]]]
        generics = self.printer.generics({"params": required, "where_predicates": []})
        full = [self.printer.type(type_) if type_ else it for it, type_ in defaults.items()]
        short = f"it: {path}{generics.arguments()}"
        self.add(f"{name}_defaults", generics, [short], f" -> {path}{angled(full)}", "it")

    def fields(self, kind: Json | str) -> tuple[str, list[Json], bool]:
        """The form of a struct or a variant, its public fields, and whether that is all."""
        match tagged(kind):
            case "tuple", numbers:
                public = [number for number in numbers if number is not None]
                return "tuple", self.library.items(public), public == numbers
            case _, None:
                return "unit", [], True
            case _, named:
                fields = self.library.items(named["fields"])
                return "named", fields, not named["has_stripped_fields"]

    def construct(
        self, name: str, path: str, kind: Json | str, printer: Printer, generics: Generics
    ) -> None:
        form, fields, _ = self.fields(kind)
        names = [it["name"] if form == "named" else f"a{it['name']}" for it in fields]
        types = [printer.type(it["inner"]["struct_field"]) for it in fields]
        inputs = [f"{field}: {type_}" for field, type_ in zip(names, types, strict=True)]
        listed = ", ".join(names)
        body = {"unit": path, "tuple": f"{path}({listed})", "named": f"{path} {{ {listed} }}"}
        self.add(name, generics, inputs, f" -> {printer.self_type}", body[form])

    def struct(
        self,
        name: str,
        path: str,
        struct: Json,
        is_exhaustive: bool,
        printer: Printer,
        generics: Generics,
    ) -> None:
        _, fields, are_all_public = self.fields(struct["kind"])
        for field in fields:
            inputs = [f"it: {printer.self_type}"]
            output = printer.output(field["inner"]["struct_field"])
            body = f"it.{field['name']}"
            self.add(f"{name}_field_{field['name']}", generics, inputs, output, body)
        if is_exhaustive and are_all_public:
            self.construct(f"{name}_literal", path, struct["kind"], printer, generics)

    def enum(
        self,
        name: str,
        path: str,
        enum: Json,
        is_exhaustive: bool,
        printer: Printer,
        generics: Generics,
    ) -> None:
        variants = self.library.items(enum["variants"])
        is_castable = all(it["inner"]["variant"]["kind"] == "plain" for it in variants)
        number = 0
        for variant in variants:
            inner = variant["inner"]["variant"]
            own_name = f"{name}_{variant['name']}"
            own_path = f"{path}::{variant['name']}"
            if "non_exhaustive" in variant["attrs"]:
                for field in self.fields(inner["kind"])[1]:
                    pattern = f"{own_path} {{ {field['name']}: field, .. }}"
                    body = f"let {pattern} = it else {{ panic!() }}; field"
                    output = printer.output(field["inner"]["struct_field"])
                    self.add(own_name, generics, [f"it: {printer.self_type}"], output, body)
            else:
                self.construct(own_name, own_path, inner["kind"], printer, generics)
            if is_castable:
                if inner["discriminant"]:
                    number = int(inner["discriminant"]["value"])
                self.lines.append(f"const _: () = assert!({own_path} as isize == {number});")
                number += 1
        patterns = [f"{path}::{it['name']} {{ .. }}" for it in variants]
        if not is_exhaustive:
            patterns.append("_")
        body = f"match it {{ {' | '.join(patterns)} => {{}} }}"
        self.add(f"{name}_match", generics, [f"it: {printer.self_type}"], "", body)

    def impls(self, name: str, numbers: Iterable[int], type_generics: Generics) -> None:
        for item in self.library.items(numbers):
            impl = item["inner"]["impl"]
            if impl["blanket_impl"] or impl["is_negative"]:
                continue
            if impl["trait"] is None:
                for member in self.library.items(impl["items"]):
                    self.attempt(self.member, name, impl, member)
            elif impl["trait"]["path"] not in UNSTABLE_TRAITS:
                # The impl of an auto trait leaves out the bounds of the type itself.
                implied = type_generics if impl["is_synthetic"] else Generics()
                self.attempt(self.trait_impl, name, impl, implied)

    def member(self, name: str, impl: Json, member: Json) -> None:
        printer = self.printer.but(self_type=self.printer.type(impl["for"]))
        generics = printer.generics(impl["generics"])
        name = f"{name}_{member['name']}"
        path = f"<{printer.self_type}>::{member['name']}"
        kind, inner = tagged(member["inner"])
        if kind == "function":
            self.call(name, path, inner, printer, generics)
        else:
            output = printer.but(elided="'static").output(inner["type"])
            self.add(name, generics, [], output, path, "const ")

    def trait_impl(self, name: str, impl: Json, implied: Generics) -> None:
        printer = self.printer.but(self_type=self.printer.type(impl["for"]))
        associated = [
            f"{it['name']} = {printer.type(it['inner']['assoc_type']['type'])}"
            for it in self.library.items(impl["items"])
            if "assoc_type" in it["inner"]
        ]
        trait = printer.path(impl["trait"], associated)
        generics = implied + printer.generics(impl["generics"])
        name = f"{name}_is_{impl['trait']['path'].split('::')[-1]}"
        self.add(name, generics, [f"it: {printer.self_type}"], f" -> impl {trait}", "it")

    def trait(self, name: str, path: str, trait: Json) -> None:
        own = self.printer.generics(trait["generics"])
        bound = path + own.arguments()
        printer = self.printer.but(self_type="This")
        generics = Generics([], ["This"], [f"This: {bound}"]) + own
        members = self.library.items(trait["items"])

        self.add(f"{name}_bound", generics, [], "", "")
        for supertrait in trait["bounds"]:
            self.attempt(self.implies, f"{name}_implies", "This", supertrait, printer, generics)
        for member in members:
            kind, inner = tagged(member["inner"])
            own_name = f"{name}_{member['name']}"
            own_path = f"<This as {bound}>::{member['name']}"
            if kind == "function":
                self.attempt(self.call, own_name, own_path, inner, printer, generics)
            else:
                self.add(own_name, generics, [f"_: {own_path}"], "", "")
                for implied in inner["bounds"]:
                    self.implies(own_name, own_path, implied, printer, generics)
        if trait["is_dyn_compatible"]:
            bindings = [f"{it} = u32" for it in self.associated_types(trait)]
            inputs = [f"_: &dyn {path}{angled(own.names() + bindings)}"]
            self.add(f"{name}_dyn", own, inputs, "", "")
        # A trait without members is implemented by a blanket impl, and by nobody else.
        if members:
            self.attempt(self.implement, name, bound, trait, own)
        for item in self.library.items(trait["implementations"]):
            impl = item["inner"]["impl"]
            if not impl["blanket_impl"]:
                self.attempt(self.trait_impl, "implementor", impl, Generics())

    def implies(
        self, name: str, type_: str, bound: Json, printer: Printer, generics: Generics
    ) -> None:
        self.add(name, generics, [f"it: {type_}"], f" -> impl {printer.bound(bound)}", "it")

    def associated_types(self, trait: Json) -> list[str]:
        """The names of those of a trait and of its supertraits."""
        members = self.library.items(trait["items"])
        names = [it["name"] for it in members if "assoc_type" in it["inner"]]
        for bound in trait["bounds"]:
            supertrait = self.library.index.get(str(bound["trait_bound"]["trait"]["id"]))
            if supertrait:
                names += self.associated_types(supertrait["inner"]["trait"])
        return names

    def implement(self, name: str, bound: str, trait: Json, own: Generics) -> None:
        """A user's impl, with only the required members. It fails if more come to be required."""
        printer = self.printer
        # With one parameter at least, it may assume its supertraits instead of implementing them.
        generics = Generics([], ["Any"], [f"Self: {printer.bound(it)}" for it in trait["bounds"]])
        members = []
        for member in self.library.items(trait["items"]):
            kind, inner = tagged(member["inner"])
            if kind == "assoc_type":
                parameter = f"Any{member['name']}"
                bounds = [f"{parameter}: {printer.bound(it)}" for it in inner["bounds"]]
                generics += Generics([], [parameter], bounds)
                members.append(f"type {member['name']} = {parameter};")
            elif not inner["has_body"]:
                members.append(self.stub(member["name"], inner))
        implementor = f"Own{name}{generics.arguments()}"
        self.lines.append(f"struct {implementor}({', '.join(generics.names())});")
        generics += own
        header = f"impl{generics.declaration()} {bound} for {implementor}{generics.where()}"
        self.lines.append(f"{header} {{ {' '.join(members)} }}")

    def stub(self, name: str, function: Json) -> str:
        generics = self.printer.generics(function["generics"])
        inputs = ", ".join(
            f"{'self' if parameter == 'self' else '_'}: {self.printer.type(type_)}"
            for parameter, type_ in function["sig"]["inputs"]
        )
        output = self.printer.output(function["sig"]["output"])
        signature = f"fn {name}{generics.declaration()}({inputs}){output}"
        return f"{signature}{generics.where()} {{ panic!() }}"


def main(folder: str, *files: str) -> None:
    libraries = [Library(file) for file in files]
    exports = {
        library.definition(number): path
        for library in libraries
        for path, number in library.exports.items()
        if library.owns(number)
    }
    for library in libraries:
        uses = Uses(library, exports)
        for path, number in library.exports.items():
            uses.export(path, number)
        lines = ["// Generated by .ci/api/record. Do not edit: see main.rs.", *uses.lines]
        Path(folder, f"{library.name}.rs").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
