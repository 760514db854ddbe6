# shellcheck shell=bash
# Finds or installs what a build for the browser needs, and sets that build's options.

target=wasm32-unknown-unknown

lacks() {
    echo "error: $1" >&2
    exit 2
}

command -v cargo >/dev/null || lacks "Rust is missing. Install it from https://rustup.rs."
if [[ ! -d $(rustc --print target-libdir --target $target) ]]; then
    rustup target add $target ||
        lacks "Rust's $target target is missing, and rustup could not add it. Install it as you installed Rust; conda-forge calls it rust-std-$target."
fi

# SQLite is written in C.
export CC_wasm32_unknown_unknown=${CC_wasm32_unknown_unknown:-clang}
"$CC_wasm32_unknown_unknown" --target=$target -x c -c /dev/null -o /dev/null 2>/dev/null ||
    lacks "A clang that compiles to WebAssembly is missing. Install it with 'apt-get install clang', or on macOS with 'brew install llvm', and put it on the PATH."

export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-C target-feature=+simd128"
# These would take the place of the flags above.
unset RUSTFLAGS CARGO_ENCODED_RUSTFLAGS
# The records use none of these parts of SQLite.
export SQLITE_WASM_RS_FLAGS="-USQLITE_ENABLE_FTS5 -USQLITE_ENABLE_RTREE -USQLITE_ENABLE_SESSION -USQLITE_ENABLE_PREUPDATE_HOOK -USQLITE_ENABLE_DBSTAT_VTAB -USQLITE_ENABLE_MATH_FUNCTIONS"
SQLITE_WASM_RS_FLAGS+=" -USQLITE_ENABLE_API_ARMOR -DSQLITE_OMIT_JSON -DSQLITE_UNTESTABLE"
