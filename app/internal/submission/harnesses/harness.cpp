// Puts boards to a student's TicSolver. Its lines are described in the Go package harness.
// The student's file comes last but for one line, so that its macros cannot reach this code.
#include <cstdio>
#include <exception>
#include <string>
#include <vector>

namespace tictac {

// A Board fits a parameter that is a vector, a reference to one, or an array.
struct Board : std::vector<std::string> {
  using std::vector<std::string>::vector;
  operator std::string*() { return data(); }
};

template <class Solver>
std::string ask(Board& board) {
  return Solver().whoWins(board);
}

extern std::string (*const askStudent)(Board&);

std::string oneLine(std::string text) {
  text = text.substr(0, 200);
  for (char& c : text) {
    if (static_cast<unsigned char>(c) < ' ') c = ' ';
  }
  return text;
}

std::string outcome(const std::string& cells) {
  Board board{cells.substr(0, 3), cells.substr(4, 3), cells.substr(8, 3)};
  try {
    return "returned\t" + oneLine(askStudent(board));
  } catch (const std::exception& error) {
    return "raised\t" + oneLine(error.what());
  } catch (const std::string& message) {
    return "raised\t" + oneLine(message);
  } catch (const char* message) {
    return "raised\t" + oneLine(message);
  } catch (...) {
    return "raised\tan exception that is not a std::exception";
  }
}

}  // namespace tictac

// Takes the file of calls and the file for answers.
#pragma push_macro("main")
#undef main
int main(int, char** args) {
  std::FILE* calls = std::fopen(args[1], "rb");
  std::FILE* answers = std::fopen(args[2], "ab");
  std::fputs("ready\n", answers);
  char number[16], cells[16];
  while (std::fflush(nullptr), std::fscanf(calls, "%15s %15s", number, cells) == 2) {
    std::fprintf(answers, "%s\t%s\n", number, tictac::outcome(cells).c_str());
  }
}
#pragma pop_macro("main")

#include TICTAC_PROGRAM

decltype(tictac::askStudent) tictac::askStudent = tictac::ask<TicSolver>;
