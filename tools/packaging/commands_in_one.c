// The commands that share nearly all their code, as one program, which keeps the wheel small. It is
// the one under whose name it was started.
#include <string.h>

int mini_convert_main(int argc, char** argv);
int mini_run_main(int argc, char** argv);
int mini_translate_main(int argc, char** argv);

int main(int argc, char** argv) {
  if (argc > 0 && strcmp(argv[0], "mini-run") == 0) return mini_run_main(argc, argv);
  if (argc > 0 && strcmp(argv[0], "mini-translate") == 0) return mini_translate_main(argc, argv);
  return mini_convert_main(argc, argv);
}
