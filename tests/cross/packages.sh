#!/usr/bin/env bash
# Uses the last commit as a stranger would: from packages, by git URL, as a copy, and installed.
set -euo pipefail
repository=$(git -C "$(dirname "$0")" rev-parse --show-toplevel)
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
cd "$outside"
export CARGO_TARGET_DIR=$outside/target

# A new repository, so that a shallow or detached checkout makes no difference.
git init --quiet clone
git -C "$repository" archive HEAD | tar -x -C clone
git -C clone add --all
git -C clone -c user.name=test -c user.email=test@invalid commit --quiet --message test
url=file://$outside/clone

code_in() { sed -n "/^\`\`\`$2\$/,/^\`\`\`\$/{/^\`\`\`/!p}" "$outside/clone/$1" | grep .; }

answers_a_sample() {
  "$1/bin/tinyrank" sort clone/tests/cases/sort/sample-1.in | cmp - clone/tests/cases/sort/sample-1.out
  echo "ok: the command, installed $1"
}

cargo package --quiet --locked --manifest-path clone/Cargo.toml -p tinyrank-core -p tinyrank
mkdir core command
tar -xzf target/package/tinyrank-core-*.crate --strip-components 1 -C core
tar -xzf target/package/tinyrank-[0-9]*.crate --strip-components 1 -C command
cargo install --quiet --debug --path command --root from-packages \
  --config "patch.crates-io.tinyrank-core.path = '$outside/core'"
answers_a_sample from-packages

cargo install --quiet --debug --locked --git "$url" tinyrank --root from-git
answers_a_sample from-git

cargo new --quiet --lib --vcs none firmware
pushd firmware >/dev/null
echo '#![no_std]' >src/lib.rs
code_in README.md rust >>src/lib.rs
code_in README.md toml | sed 's|/tinyrank/|/clone/|' >>Cargo.toml
cargo build --quiet --release --target thumbv6m-none-eabi
cargo remove --quiet tinyrank-core && cargo add --quiet --git "$url" tinyrank-core
cargo build --quiet --release --target thumbv6m-none-eabi
echo "ok: the README's firmware, in a new no_std crate, for a Cortex-M0"
popd >/dev/null

# A copy inside the user's own workspace: all of it, and `core` alone.
mkdir alone && cp -r clone/core alone
for copy in clone alone; do
  for shared in '' 'package = { version = "9.0.0", edition = "2018", rust-version = "1.60" }'; do
    cargo new --quiet --lib --vcs none --edition 2021 user
    printf '[workspace]\nmembers = ["user"]\nexclude = ["firmware"]\n%s\n' "$shared" >Cargo.toml
    echo '#![no_std]' >user/src/lib.rs
    printf 'tinyrank-%s.path = "../%s"\n' core $copy/core ffi $copy/core/ffi >>user/Cargo.toml
    cargo build --quiet --target thumbv6m-none-eabi
    if grep -E 'test-support|critical-section|fastrand' Cargo.lock; then exit 1; fi
    rm -r user Cargo.toml Cargo.lock
  done
done
echo "ok: a copy, in another workspace"

build() { cmake --build "$@" &>build.log || { cat build.log && false; }; }
archive() {
  cmake -S "$1/core/ffi" -B "$2" -DTINYRANK_RUST_TARGET=thumbv6m-none-eabi "${@:3}" >/dev/null
  build "$2"
}
archive clone plain -G 'Unix Makefiles'
mkdir .cargo
cat >.cargo/config.toml <<END
target.thumbv6m-none-eabi.rustflags = ["-Ctarget-cpu=cortex-m4"]
profile.release = { overflow-checks = true, lto = false, debug = true, incremental = true }
build = { rustc-wrapper = "false", rustc-workspace-wrapper = "false" }
END
RUSTFLAGS=-Ctarget-cpu=native CARGO_ENCODED_RUSTFLAGS=-Copt-level=0 \
  CARGO_PROFILE_RELEASE_OPT_LEVEL=3 CARGO_PROFILE_RELEASE_DEBUG_ASSERTIONS=true archive clone surrounded
cmp plain/tinyrank.o surrounded/tinyrank.o
rm -r .cargo
archive clone plain -DTINYRANK_RUSTFLAGS='-g -C target-cpu=cortex-m4'
grep --quiet debug_info plain/tinyrank.o
readelf --arch-specific plain/tinyrank.o | grep --quiet v7E-M
archive clone plain -DTINYRANK_RUSTFLAGS=
cmp plain/tinyrank.o surrounded/tinyrank.o
arm-none-eabi-objdump -d plain/tinyrank.o >plain.s
if grep -w r9 plain.s; then exit 1; fi
echo "ok: the archive takes its own flags, and no others, and leaves r9 alone"

git -C clone diff --exit-code Cargo.lock
cargo vendor --quiet --locked --respect-source-config --manifest-path clone/Cargo.toml >/dev/null
sed -i 's/Ordering::Less/Ordering::Greater/' vendor/heapless/src/binary_heap.rs
cargo new --quiet --lib --vcs none unused
mkdir .cargo
cat >.cargo/config.toml <<END
term.quiet = true
[patch.crates-io]
heapless.path = "vendor/heapless"
unused.path = "unused"
END
archive clone plain
if cmp --quiet plain/tinyrank.o surrounded/tinyrank.o; then exit 1; fi
git -C clone restore Cargo.lock
sed -i '0,/^version = .*/s//version = "0.9.999"/' vendor/heapless/Cargo.toml
archive clone plain
grep --quiet 'heapless v0.9.999 .* was not used' build.log
(cd clone/core/ffi && cargo update -p heapless)
archive clone plain
if cmp --quiet plain/tinyrank.o surrounded/tinyrank.o; then exit 1; fi
rm -r .cargo
git -C clone restore Cargo.lock
archive clone plain
cmp plain/tinyrank.o surrounded/tinyrank.o
echo "ok: the archive takes a patch or says that it did not, and loses a patch that is removed"

sed -i 's/"the count is 0"/"the count is nil"/' clone/core/src/error.rs
archive clone plain
grep --quiet 'the count is nil' plain/libtinyrank.a
test plain/configured/tinyrank.h -ot clone/core/src/error.rs
echo "ok: the archive follows an edit to the source, and the header keeps its date"

# Edits a file of the other copy and gives it an old date, as `git archive` may.
edit_other() { sed -i -E "$2" "other/core/$1" && touch --date 2020-01-01 "other/core/$1"; }
mark_code() { edit_other src/error.rs "s/(ZeroCount => )\".*\"/\1\"$1\"/"; }
build_asks_for_cmake() {
  if cmake --build "$1" &>build.log; then exit 1; fi
  grep --quiet --fixed-strings "cmake \"$1\"" build.log
}
install_from() { rm -rf prefix && cmake --install "$1" --component tinyrank --prefix prefix >/dev/null; }
mkdir parent .cargo
cat >parent/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.20)
project(parent C)
add_subdirectory(../${COPY}/core/ffi tinyrank)
# Set this late, the build type differs from that of tinyrank's folder. A clean must still work.
set(CMAKE_BUILD_TYPE Release)
END
cat >.cargo/config.toml <<END
build.build-dir = "$outside/for-every-project"
profile.release.package.tinyrank-core.debug = true
END
for generator in 'Unix Makefiles' Ninja; do
  folder="$outside/job{1}/$generator"
  built=$folder/tinyrank
  mkdir -p "$built/cargo"
  echo mine >"$built/cargo/config.toml"
  cmake -S parent -B "$folder" -G "$generator" -DCOPY=clone \
    -DTINYRANK_RUST_TARGET=thumbv6m-none-eabi >/dev/null
  build "$folder"
  if grep debug_info "$built/libtinyrank.a"; then exit 1; fi

  cp -a clone other
  ln -s other link
  mark_code 'in another folder'
  edit_other ffi/build.rs '/^fn main/a println!("cargo::warning=the other script");'
  cmake "$folder" -DCOPY=link >/dev/null
  build "$folder"
  grep --quiet 'in another folder' "$built/libtinyrank.a"
  grep --quiet 'the other script' build.log
  ln -sfn clone link
  build_asks_for_cmake "$folder"
  ln -sfn other link
  echo "ok: with $generator, a copy in another folder gives its own code"

  edit_other ffi/Cargo.toml 's/^version = .*/version = "0.1.999"/'
  build_asks_for_cmake "$folder"
  cmake "$folder" >/dev/null
  build "$folder"
  edit_other ffi/include/tinyrank.h '1i // another header'
  build_asks_for_cmake "$folder"
  cmake "$folder" >/dev/null
  install_from "$folder"
  if grep 'another header' prefix/include/tinyrank.h; then exit 1; fi
  build "$folder"
  grep --quiet 'Compiling tinyrank-core' build.log
  install_from "$folder"
  grep --quiet 'another header' prefix/include/tinyrank.h
  cmake "$folder" >/dev/null
  build "$folder"
  if grep -E 'Compiling|Generating|Linking' build.log; then exit 1; fi
  echo "ok: with $generator, the header and the archive are renewed together, and only on a change"

  for suppressed in OFF ON; do
    cmake "$folder" -DCMAKE_SUPPRESS_REGENERATION=$suppressed >/dev/null
    mark_code "after a clean, $suppressed"
    build "$folder" --clean-first
    grep --quiet "after a clean, $suppressed" "$built/libtinyrank.a"
    if grep 'Configuring done' build.log; then exit 1; fi
  done
  grep --quiet --line-regexp mine "$built/cargo/config.toml"
  echo "ok: with $generator, a clean renews the archive, runs no CMake, and spares the user's files"
  rm -rf other link
done
rm -r .cargo

archive clone rv32e -DTINYRANK_RUST_TARGET=riscv32e-unknown-none-elf
nm --undefined-only rv32e/tinyrank.o | cmp - /dev/null
readelf --sections --wide rv32e/libtinyrank.a >rv32e.sections
if grep riscv.attributes rv32e.sections; then exit 1; fi
echo "ok: RV32E builds with no other setting, and has no attributes for an older linker to refuse"

cmake rv32e -DTINYRANK_RUSTFLAGS=-Ctarget-feature=+c >/dev/null
[[ $(clang --target=riscv32 -march=rv32i -fsyntax-only rv32e/configured/tinyrank.h 2>&1) == *TINYRANK_RUSTFLAGS* ]]
echo "ok: a core without the C extension is told to remove the manual's flag for it"

# If tinyrank.o exists before objcopy runs, a build that is killed there leaves it looking finished.
script() { printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1"; }
script objcopy 'test ! -e tinyrank.o && llvm-objcopy "$@"'
odd='try[2] 試作'
LC_ALL=C PATH=/usr/bin:/bin archive alone "$odd" -G Ninja -DCMAKE_INSTALL_LIBDIR=lib64 \
  -DCMAKE_INSTALL_INCLUDEDIR=include/m0 -DTINYRANK_OBJCOPY="$PWD/objcopy"
build "$odd"
grep --quiet Finished build.log
if grep -vE 'Running Cargo for tinyrank$|^ *Finished ' build.log; then exit 1; fi
cmake --install "$odd" --prefix for-arm >/dev/null
grep --quiet 'built for thumbv6m-none-eabi' for-arm/include/m0/tinyrank.h
found() {
  cmake -S clone/tests/cross/project -B "$@" >/dev/null
  build "$1"
}
found on-arm --toolchain gcc.cmake -Dtinyrank_ROOT="$PWD/for-arm/lib64/cmake"
echo "ok: core alone, with Cargo off PATH, in an odd folder, and installed in lib64 and include/m0"

script rustc 'echo release: 1.63.0'
[[ $(cmake -S clone/core/ffi -B old -DTINYRANK_RUSTC="$PWD/rustc" 2>&1) == *'needs Rust 1.88'* ]]
cmake old >/dev/null
echo "ok: a Rust that is too old is refused, and then forgotten"

# Only the first command is told which Rust to use. The manual's commands follow it.
oldest=$repository/target/tools/oldest-rust
RUSTUP_TOOLCHAIN=$oldest cmake -S clone/core/ffi -B clone/target/c -G 'Ninja Multi-Config' \
  -DTINYRANK_MAX_RANKS=128 >/dev/null
code_in core/ffi/README.md c >clone/main.c
sed -nE '/^(cmake .* target.c |cc main.c)/{s|.HOME/tinyrank|../installed|g;p}' clone/core/ffi/README.md |
  (cd clone && sh -e) >/dev/null
clone/a.out | cmp - <(printf '%s\n' 30000 100000 50000)
cc -std=c99 -pedantic -Wall -Wextra -Werror -fsyntax-only -Iinstalled/include clone/main.c
grep --quiet "rustc version $("$oldest/bin/rustc" -V | cut -d' ' -f2)" installed/lib/libtinyrank.a
probes=clone/tests/cross/probes
cc -Iinstalled/include $probes/c/integers.c $probes/rig/host.c -Linstalled/lib -ltinyrank -o by-cc
found on-host -Dtinyrank_ROOT="$PWD/installed"
for program in ./by-cc on-host/integers; do $program | cmp - <(printf 'ok\0\0\0\0'); done
echo "ok: the installed library, by cc and by find_package, and the manual's C"

cat >header.c <<END
#include <tinyrank.h>
int main() { $(sed -n 's|^//     ||p' installed/include/tinyrank.h)
}
END
cat >sketch.cpp <<END
#define F(text) text
struct {
  void begin(long) {}
  void write(char byte) { putchar(byte); }
  void print(const char *text) { fputs(text, stdout); }
  void println(int number) { printf("%d\n", number); }
} Serial;
$(code_in core/ffi/README.md cpp)
int main() { setup(); }
END
run_example() {
  sed "s/\"3 2 3 1\"/\"$2\"/" "$1" |
    c++ -x c++ -include stdio.h -include string.h -Iinstalled/include - -Linstalled/lib -ltinyrank -o example
  ./example
}
full=clone/tests/cases/prizes/full
for example in clone/main.c header.c sketch.cpp; do
  run_example $example "$(xargs <$full.in)" | cmp - $full.out
  [[ $(run_example $example '2 1 1') =~ ^(a seat is ranked twice|error 9)$ ]]
done
echo "ok: the manual's C, the header's and the sketch print a whole answer, or an error"

RUSTUP_TOOLCHAIN=$oldest found relaxed --toolchain avr.cmake -DTINYRANK_MAX_NUMBERS=256 \
  -DCMAKE_EXE_LINKER_FLAGS=-mrelax
# An AVR object does not name its compiler.
test "$(sed -n 's/^TINYRANK_RUSTC:FILEPATH=//p' relaxed/CMakeCache.txt)" -ef "$oldest/bin/rustc"
cc clone/tests/cross/src/simulate.c -lsimavr -o simulate
answers_on_avr() {
  printf '\4' | cat "$2" - >avr.in
  ./simulate atmega328p "relaxed/$1" avr.in avr.out >/dev/null
  printf '\0\0\0\0' | cat "$3" - | cmp - avr.out
}
answers_on_avr sort clone/tests/cases/sort/sample-1.{in,out}
answers_on_avr prizes clone/tests/cases/prizes/full.{in,out}
answers_on_avr integers /dev/null <(printf ok)
echo "ok: the oldest Rust's archive, linked with -mrelax, under simavr"
