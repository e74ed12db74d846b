// mini-opt: reads IR text, runs passes on it, and prints it.
#include "tools/opt/opt.h"

int main(int argc, char** argv) {
  mini::Command command("mini-opt", "[FILE] [--PASS...] [-o OUT]");
  mini::exitQuickly(mini::runOpt(command, argc, argv));
}
