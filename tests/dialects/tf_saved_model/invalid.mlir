// RUN: mini-opt %s -split-input-file -verify-diagnostics

// expected-error@+1 {{'tf_saved_model.semantics' must be on a module op}}
func.func private @misplaced() attributes {tf_saved_model.semantics}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error@+1 {{non-exported function @helper should be private}}
  func.func @helper() {
    return
  }
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error@+1 {{can only apply 'tf_saved_model' argument attributes to exported functions}}
  func.func private @helper(%x: tensor<i8> {tf_saved_model.index_path = ["x"]}) {
    return
  }
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error@+1 {{'tf_saved_model.exported_names' must be an array of strings}}
  func.func @serve() attributes {tf_saved_model.exported_names = [3]} {
    return
  }
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error@+1 {{must reference a valid symbol, got invalid symbol 'nowhere'}}
  func.func @serve(%x: tensor<i8> {tf_saved_model.bound_input = @nowhere})
      attributes {tf_saved_model.exported_names = ["serve"]} {
    return
  }
}

// -----

module attributes {tf_saved_model.semantics} {
  "tf_saved_model.asset"() {filename = "assets/words.txt", sym_name = "words"} : () -> ()
  // expected-error@+1 {{bound input with type 'tensor<i8>' expected to have type 'tensor<!tf_type.string>'}}
  func.func @serve(%x: tensor<i8> {tf_saved_model.bound_input = @words})
      attributes {tf_saved_model.exported_names = ["serve"]} {
    return
  }
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error@+1 {{'type' and 'value' attributes should have compatible tensor types}}
  "tf_saved_model.global_tensor"() {sym_name = "n", type = tensor<i8>, value = dense<1> : tensor<i16>} : () -> ()
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error@+1 {{lists the initializer function @start twice}}
  "tf_saved_model.session_initializer"() {initializers = [@start, @start]} : () -> ()
  func.func @start() attributes {tf_saved_model.exported_names = ["start"]} {
    return
  }
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-note@+1 {{references this exported function}}
  func.func @serve() attributes {tf_saved_model.exported_names = ["serve"]} {
    // expected-error@+1 {{exported function cannot be internally referenced}}
    call @serve() : () -> ()
    return
  }
}
