// RUN: mkdir -p %t/assets && touch %t/saved_model.pb && printf 'one\ntwo\n' > %t/assets/words.txt
// RUN: mini-opt %s -tf-init-text-file-to-import=tf-saved-model-dir=%t -canonicalize | mini-check %s
// RUN: not mini-opt %s -tf-init-text-file-to-import 2>&1 | grep "name its SavedModel in the option 'tf-saved-model-dir'"
// RUN: rm %t/assets/words.txt
// RUN: not mini-opt %s -tf-init-text-file-to-import=tf-saved-model-dir=%t 2>&1 | grep 'assets/words.txt is missing'

// CHECK-DAG: %[[KEYS:.*]] = "tf.Const"() <{value = dense<["one", "two"]>
// CHECK-DAG: %[[VALUES:.*]] = "tf.Const"() <{value = dense<[0, 1]>
// CHECK: "tf.LookupTableImportV2"(%{{.*}}, %[[KEYS]], %[[VALUES]])
func.func @init() {
  %path = "tf.Const"() {value = dense<"where/it/was/words.txt"> : tensor<!tf_type.string>} : () -> tensor<!tf_type.string>
  %table = "tf.HashTableV2"() {key_dtype = !tf_type.string, value_dtype = i64, shared_name = "words"} : () -> tensor<!tf_type.resource>
  "tf.InitializeTableFromTextFileV2"(%table, %path) {key_index = -2 : i64, value_index = -1 : i64} : (tensor<!tf_type.resource>, tensor<!tf_type.string>) -> ()
  return
}
