//! Cuts the module in two, so that a first visit shows its first page before the rest has come.
//!
//! In the first part, each function that can wait is a stub that calls through a table. The rest fills that table,
//! and shares the first part's memory. A stub that finds its slot empty has the rest loaded there and then, so
//! any page can come first.

use std::collections::HashMap;

use walrus::ir::Value;
use walrus::passes::gc;
use walrus::{
    ConstExpr, ElementItems, ElementKind, ExportItem, Function, FunctionBuilder, FunctionId,
    FunctionKind, GlobalKind, ImportKind, ImportedFunction, Module, RefType, TableId,
};

use crate::Failure;
use crate::waiting::can_wait;

/// A function of up to this many instructions is in both parts, if both call it.
const LARGEST_COPY: u64 = 20;
/// The name under which the rest imports from the first part, as `rest.js` knows it.
const FIRST_PART: &str = "first";
/// The name of the table that the rest fills.
const SLOTS: &str = "slots";
/// The function of `src/rest.rs`.
const LOADER: &str = "load_the_rest";

/// The first part of the module `whole`, which must have its names, and the rest.
pub(crate) fn split(whole: &[u8]) -> Result<[Vec<u8>; 2], Failure> {
    let parse = || {
        Module::from_buffer_with_config(
            whole,
            walrus::ModuleConfig::new().generate_name_section(false),
        )
    };
    let (mut first, mut rest) = (parse()?, parse()?);
    let (stubs, originals) = (waiting(&first), waiting(&rest));

    let slots = first
        .tables
        .add_local(false, stubs.len() as u64, None, RefType::FUNCREF);
    let loader = first.exports.get_func(LOADER)?;
    for (slot, &function) in (0..).zip(&stubs) {
        make_stub(&mut first, function, (slots, slot), loader);
    }
    first.exports.add(SLOTS, slots);
    for (name, item) in shared(&first) {
        first.exports.add(&name, item);
    }
    gc::run(&mut first);

    import_shared(&mut rest);
    let offered = import_functions(&mut rest, &first);
    let (slots, _) = rest.add_import_table(FIRST_PART, SLOTS, false, 0, None, RefType::FUNCREF);
    let (offset, items) = (
        ConstExpr::Value(Value::I32(0)),
        ElementItems::Functions(originals),
    );
    rest.elements.add(
        ElementKind::Active {
            table: slots,
            offset,
        },
        items,
    );
    gc::run(&mut rest);
    for import in rest.imports.iter() {
        if let Some(&function) = offered.get(&import.name) {
            first.exports.add(&import.name, function);
        }
    }
    Ok([first.emit_wasm(), rest.emit_wasm()])
}

fn waiting(module: &Module) -> Vec<FunctionId> {
    let functions = module
        .funcs
        .iter()
        .filter(|it| matches!(it.kind, FunctionKind::Local(_)));
    (functions.filter(|it| it.name.as_deref().is_some_and(can_wait)))
        .map(|it| it.id())
        .collect()
}

fn make_stub(
    module: &mut Module,
    function: FunctionId,
    (slots, slot): (TableId, i32),
    loader: FunctionId,
) {
    let kind = module.funcs.get(function).ty();
    let (parameters, results) = (
        module.types.params(kind).to_vec(),
        module.types.results(kind).to_vec(),
    );
    let arguments = Vec::from_iter(parameters.iter().map(|&it| module.locals.add(it)));
    let mut stub = FunctionBuilder::new(&mut module.types, &parameters, &results);
    let mut body = stub.func_body();
    body.i32_const(0).table_get(slots).ref_is_null();
    body.if_else(None, |then| _ = then.call(loader), |_| {});
    for &argument in &arguments {
        body.local_get(argument);
    }
    body.i32_const(slot).call_indirect(kind, slots);
    module.funcs.get_mut(function).kind = FunctionKind::Local(stub.local_func(arguments));
}

/// All the state of `module`, and its ways out to the scripts, each with a name that both parts agree on.
fn shared(module: &Module) -> Vec<(String, ExportItem)> {
    let imported = module
        .imports
        .iter()
        .filter_map(|import| match import.kind {
            ImportKind::Function(function) => Some(function.into()),
            _ => None,
        });
    let items = (module.memories.iter().map(|it| ExportItem::from(it.id())))
        .chain(module.globals.iter().map(|it| it.id().into()))
        .chain(imported)
        .chain(module.tables.iter().map(|it| it.id().into()));
    (0..)
        .map(|number| format!("s{number}"))
        .zip(items)
        .collect()
}

/// Has `rest` import the larger functions that `first` has kept. It gives those by the names that they are wanted under.
fn import_functions(rest: &mut Module, first: &Module) -> HashMap<String, FunctionId> {
    let is_large = |it: &&Function| matches!(&it.kind, FunctionKind::Local(body) if body.size() > LARGEST_COPY);
    let kept = first
        .funcs
        .iter()
        .filter(is_large)
        .filter(|it| !it.name.as_deref().is_some_and(can_wait));
    // Both were read from the same bytes, so a function has the same index in each.
    let offered: HashMap<_, _> = kept
        .map(|it| (it.id().index().to_string(), it.id()))
        .collect();
    for function in rest.funcs.iter_mut() {
        let name = function.id().index().to_string();
        if offered.contains_key(&name) {
            let import = rest.imports.add(FIRST_PART, &name, function.id());
            function.kind = FunctionKind::Import(ImportedFunction {
                import,
                ty: function.ty(),
            });
        }
    }
    offered
}

/// Leaves `module` nothing of its own but code.
fn import_shared(module: &mut Module) {
    for (name, item) in shared(module) {
        let imports = &mut module.imports;
        match item {
            ExportItem::Memory(id) => {
                let memory = module.memories.get_mut(id);
                memory.import = Some(imports.add(FIRST_PART, &name, id));
                memory.data_segments.clear();
            }
            ExportItem::Table(id) => {
                let table = module.tables.get_mut(id);
                table.import = Some(imports.add(FIRST_PART, &name, id));
                table.elem_segments.clear();
            }
            ExportItem::Global(id) => {
                module.globals.get_mut(id).kind =
                    GlobalKind::Import(imports.add(FIRST_PART, &name, id));
            }
            ExportItem::Function(id) => {
                let import = imports.get_mut(module.funcs.get(id).kind.unwrap_import().import);
                (import.module, import.name) = (FIRST_PART.to_owned(), name);
            }
            ExportItem::Tag(_) => {}
        }
    }
    for id in Vec::from_iter(module.data.iter().map(|it| it.id())) {
        module.data.delete(id);
    }
    for id in Vec::from_iter(module.elements.iter().map(|it| it.id())) {
        module.elements.delete(id);
    }
    for id in Vec::from_iter(module.exports.iter().map(|it| it.id())) {
        module.exports.delete(id);
    }
    module.start = None;
}
