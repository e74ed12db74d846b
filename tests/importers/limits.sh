# shellcheck shell=bash
# What limits.test uses: small graphs that ask for much, and a tight place to run them in.

# AddressSanitizer cannot start within a limit on its address space.
can_limit_memory() { (ulimit -v 1000000 && command mini-opt --version) > /dev/null 2>&1; }

# Runs a command in 1 GB and 20 s of processor time. It must refuse its input.
refused() (
  if can_limit_memory; then ulimit -v 1000000 -t 20; fi
  not "$@" 2>&1 > /dev/null
)

repeat() { for ((i = 0; i < $1; i++)); do printf %s "${2//@/$i}"; done; }

# constant TYPE SIZE VALUES: a graph whose output is a square constant.
constant() {
  echo "node { name: 'c' op: 'Const' attr { key: 'dtype' value { type: $1 } }
    attr { key: 'value' value { tensor {
      dtype: $1 tensor_shape { dim { size: $2 } dim { size: $2 } } $3 } } } }
    node { name: 'y' op: 'Identity' input: 'c' attr { key: 'T' value { type: $1 } } }"
}

# unpacks NODES OUTPUTS: that many nodes with that many outputs each.
unpacks() {
  echo "node { name: 'x' op: 'Placeholder' attr { key: 'dtype' value { type: DT_FLOAT } } }"
  repeat "$1" "node { name: 'y@' op: 'Unpack' input: 'x'
    attr { key: 'T' value { type: DT_FLOAT } } attr { key: 'num' value { i: $2 } } }"
}

# Converts standard input in 1 GB.
converted() (
  can_limit_memory || exec cat > /dev/null
  ulimit -v 1000000 && command mini-convert -q -o /dev/null
)

integer() { echo "node { name: '$1' op: 'Const' attr { key: 'dtype' value { type: DT_INT32 } }
  attr { key: 'value' value { tensor { dtype: DT_INT32 $2 } } } }"; }

# doublings COUNT: each concatenation joins the one before it to itself.
doublings() {
  integer axis 'int_val: 0'
  integer c0 'tensor_shape { dim { size: 2 } } int_val: [1, 2]'
  for ((i = 1; i <= $1; i++)); do
    echo "node { name: 'c$i' op: 'ConcatV2' input: ['c$((i - 1))', 'c$((i - 1))', 'axis']
      attr { key: 'T' value { type: DT_INT32 } } attr { key: 'N' value { i: 2 } } }"
  done
}

# ranges COUNT: each has its own start, and about 4 million elements.
ranges() {
  integer one 'int_val: 1'
  integer limit 'int_val: 4000000'
  repeat "$1" "$(integer s@ 'int_val: @') node { name: 'r@' op: 'Range' input: ['s@', 'limit', 'one'] }"
}
