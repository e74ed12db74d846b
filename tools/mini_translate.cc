// mini-translate: turns TensorFlow's files into IR text, and IR text into them.
#include "tools/translate/translator.h"

int main(int argc, char** argv) {
  mini::Translator translator;
  mini::exitQuickly(translator.run(argc, argv));
}
