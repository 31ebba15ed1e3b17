#!/usr/bin/env bash
# Uses the last commit as a stranger would: from the built packages, and by git URL.
# It needs Cargo 1.90 or later, to package two crates of which one depends on the other.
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
cd firmware
cargo add --quiet --git "$url" tinyrank-core
readme_block() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/!p}" ../clone/README.md | grep .; }
echo '#![no_std]' >src/lib.rs
readme_block rust >>src/lib.rs
readme_block toml >>Cargo.toml
cargo build --quiet --release --target thumbv6m-none-eabi
echo "ok: the README's firmware, in a new no_std crate, for a Cortex-M0"
