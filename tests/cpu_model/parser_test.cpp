#include "cpu_model/ptx/parser.h"

#include <gmock/gmock.h>

#include <random>

namespace cuda_model::ptx {
namespace {

// Every token has a space on each side, so that a test can put other blanks there.
constexpr std::string_view kSample =
    R"(.version 8.0 .target sm_86 , debug .address_size 64 .file 1 "a\303\251.cu" )"
    ".global .attribute ( .managed ) .align 4 .u32 count = 7 ; "
    ".global .align 8 .u64 table [ 3 ] = { 1 , generic ( count ) + 4 } ; "
    ".extern .shared .align 16 .b8 dynamic [ ] ; .extern .func ( .param .b32 r ) vprintf ( .param "
    ".b64 a ) ; "
    ".visible .entry k ( .param .u64 .ptr .align 1 p , .param .align 8 .b8 q [ 24 ] ) .maxntid 16 "
    ", 8 , 1 { "
    ".reg .b32 %r < 4 > ; .reg .pred %p ; .loc 1 5 3 .loc 1 9 1 , function_name $L , inlined_at 1 "
    "5 3 "
    "top : @ ! %p ld.global.v2.u32 { %r0 , %r3 } , [ %r1 + -8 ] ; "
    "{ .reg .b64 %r0 ; shfl.sync.up.b32 %r0 | %p , 0f3F800000 , ( 1 << 5 ) - 1 ; bra top ; top : } "
    "bra top ; } "
    ".section .debug_str { $L : .b8 0 }";

std::string outline(const Operand& operand) {
  std::string text = std::to_string(operand.kind) + (operand.negated ? "!" : ":") +
                     std::to_string(operand.index) + "+" + std::to_string(operand.value);
  for (const Operand& part : operand.parts) text += "(" + outline(part) + ")";
  return text;
}

std::string outline(const Module& module) {
  std::string text;
  for (const Variable& variable : module.variables)
    text += std::string(variable.name) + testing::PrintToString(variable.initial);
  for (const Function& function : module.functions) {
    for (const Statement& statement : function.statements) {
      text += "\n" + std::string(statement.name);
      for (const Operand& operand : statement.operands) text += " " + outline(operand);
    }
  }
  return text;
}

TEST(Parser, ReadsVariables) {
  const Module module = parse(kSample);
  EXPECT_EQ(module.architecture, 86);
  EXPECT_EQ(module.files.at(1), "aé.cu");
  ASSERT_EQ(module.variables.size(), 3);
  EXPECT_TRUE(module.variables[0].is_managed);
  EXPECT_THAT(module.variables[0].initial, testing::ElementsAre(7, 0, 0, 0));
  EXPECT_EQ(module.variables[1].size, 24);
  const Relocation& address = module.variables[1].relocations.at(0);
  EXPECT_EQ(std::tie(address.offset, address.symbol, address.addend), std::tuple(8, "count", 4));
  EXPECT_EQ(module.variables[2].size, 0);
}

TEST(Parser, GivesInlineCodeItsOwnRegistersAndLabels) {
  const Module module = parse(kSample);
  ASSERT_EQ(module.functions.size(), 1);
  const Function& kernel = module.functions[0];
  EXPECT_EQ(kernel.most_threads, 128);
  EXPECT_EQ(kernel.variables[0].alignment, 8);
  const std::vector<Statement>& code = kernel.statements;
  ASSERT_EQ(code.size(), 6);
  EXPECT_TRUE(code[1].guard->negated);
  EXPECT_EQ(code[1].operands[1].value, -8);
  EXPECT_EQ(module.locations[module.locations[code[1].location].inlined_at].line, 5);
  EXPECT_EQ(kernel.register_bytes[code[1].operands[0].parts[0].index], 4);
  EXPECT_EQ(kernel.register_bytes[code[2].operands[0].parts[0].index], 8);
  EXPECT_EQ(code[2].operands[2].value, 31);
  EXPECT_EQ(code[3].operands[0].index, code[4].label);
  EXPECT_EQ(code[5].operands[0].index, code[0].label);
}

TEST(Parser, RefusesBracketsThatWouldExhaustItsStack) {
  EXPECT_THROW(parse(".entry k() " + std::string(100'000, '{')), ParseError);
  EXPECT_THROW(parse(".global .u32 a = " + std::string(100'000, '(')), ParseError);
  const std::string text = ".entry k() { mov " + std::string(100'000, '[') + "; }";
  EXPECT_TRUE(parse(text).functions.at(0).statements.at(0).is_malformed);
}

TEST(ParserProperty, BlanksAndCommentsChangeNothing) {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
  for (int round = 0; round < 200; ++round) {
    std::string text;
    for (const char letter : kSample) {
      text += letter != ' '
                  ? std::string(1, letter)
                  : std::array{" ", "\t", "\r\n", " /* ; } */ ", " // \" {\n"}[random() % 5];
    }
    ASSERT_EQ(outline(parse(text)), outline(parse(kSample))) << text;
  }
}

TEST(ParserProperty, AnIntegerMeansTheSameInEachBase) {
  std::mt19937_64 random(2);  // NOLINT(bugprone-random-generator-seed)
  for (int round = 0; round < 500; ++round) {
    const std::uint64_t number = random() >> random() % 64;
    std::ostringstream text;
    text << ".entry k() { op " << number << "U, 0x" << std::hex << number << ", 0" << std::oct
         << number << ", -~" << std::dec << number << " - 1; }";
    const std::string source = text.str();
    const Module module = parse(source);
    ASSERT_EQ(module.functions.at(0).statements.at(0).operands.size(), 4) << source;
    for (const Operand& operand : module.functions[0].statements[0].operands)
      EXPECT_EQ(static_cast<std::uint64_t>(operand.value), number) << source;
  }
}

void expect_within_bounds(const Function& function, const Operand& operand) {
  const std::size_t limit = operand.kind == Operand::kRegister   ? function.register_bytes.size()
                            : operand.kind == Operand::kVariable ? function.variables.size()
                            : operand.kind == Operand::kLabel    ? function.label_count
                                                                 : 1;
  EXPECT_LT(operand.index, limit);
  for (const Operand& part : operand.parts) expect_within_bounds(function, part);
}

TEST(ParserProperty, DamagedTextIsRefusedOrGivesAConsistentModule) {
  std::mt19937 random(3);  // NOLINT(bugprone-random-generator-seed)
  int accepted = 0;
  for (int round = 0; round < 3000; ++round) {
    std::string text(kSample);
    const std::string piece = text.substr(random() % text.size(), random() % 6);
    text.replace(random() % text.size(), random() % 6, piece);
    try {
      const Module module = parse(text);
      ++accepted;
      for (const Function& function : module.functions) {
        for (const Statement& statement : function.statements) {
          EXPECT_LT(statement.location, module.locations.size());
          for (const Operand& operand : statement.operands) expect_within_bounds(function, operand);
        }
      }
    } catch (const ParseError& error) {
      EXPECT_THAT(error.what(), testing::StartsWith("line 1 needs "));
    }
  }
  EXPECT_GT(accepted, 300);
}

}  // namespace
}  // namespace cuda_model::ptx
