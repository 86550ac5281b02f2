/* The instructions of Lua 5.4's virtual machine. Lua installs no header for them, but they are
 * fixed by the version in a compiled chunk, which is the same in every 5.4 release. */
#ifndef SCRIPT_METER_OPCODES_H
#define SCRIPT_METER_OPCODES_H

#include <lua.h>
#include <stdbool.h>
#include <stdint.h>

_Static_assert(LUA_VERSION_NUM == 504, "other versions of Lua have other instructions");

/* By Lua's own names, as `luac -l` lists them. Those that nothing here tells apart are left out. */
typedef enum {
    OP_MOVE = 0,
    OP_LOADI = 1,
    OP_LOADF = 2,
    OP_LOADK = 3,
    OP_LOADKX = 4,
    OP_LOADNIL = 8,
    OP_GETUPVAL = 9,
    OP_GETTABUP = 11,
    OP_GETTABLE = 12,
    OP_GETI = 13,
    OP_GETFIELD = 14,
    OP_SETTABLE = 16,
    OP_SETI = 17,
    OP_SETFIELD = 18,
    OP_NEWTABLE = 19,
    OP_SELF = 20,
    OP_ADDI = 21, /* the first of the arithmetic */
    OP_MODK = 25,
    OP_MOD = 37,
    OP_SHR = 45, /* the last of it */
    OP_UNM = 49,
    OP_BNOT = 50,
    OP_CONCAT = 53,
    OP_JMP = 56,
    OP_EQ = 57,
    OP_LT = 58,
    OP_LE = 59,
    OP_EQK = 60,
    OP_TESTSET = 67,
    OP_CALL = 68,
    OP_FORLOOP = 73,
    OP_FORPREP = 74,
    OP_TFORPREP = 75,
    OP_TFORCALL = 76,
    OP_TFORLOOP = 77,
    OP_CLOSURE = 79,
    OP_VARARG = 80,
    OP_VARARGPREP = 81,
} Opcode;

/* From the lowest bit: the opcode in 7 bits, A in 8, the flag k, B in 8 and C in 8. Some have one
 * operand Bx in place of the last three, and some one operand Ax in place of all four. */
typedef uint32_t Instruction;

enum {
    MOST_REGISTERS = 255,
    MOST_UPVALUES = 255,
    LARGEST_BX = (1 << 17) - 1,
    ZERO_AS_BX = LARGEST_BX / 2, /* where the operand has a sign */
    ZERO_AS_AX = (1 << 24) - 1,
};

static inline Opcode opcode_of(Instruction instruction) {
    return (Opcode)(instruction & 0x7f);
}

static inline int32_t operand_a(Instruction instruction) {
    return (int32_t)(instruction >> 7 & 0xff);
}

static inline bool operand_k(Instruction instruction) {
    return (instruction >> 15 & 1) != 0;
}

static inline int32_t operand_b(Instruction instruction) {
    return (int32_t)(instruction >> 16 & 0xff);
}

static inline int32_t operand_c(Instruction instruction) {
    return (int32_t)(instruction >> 24);
}

static inline int32_t operand_bx(Instruction instruction) {
    return (int32_t)(instruction >> 15);
}

static inline int32_t operand_ax(Instruction instruction) {
    return (int32_t)(instruction >> 7);
}

static inline Instruction instruction_abc(Opcode opcode, int32_t a, int32_t b, int32_t c) {
    return (uint32_t)opcode | (uint32_t)a << 7 | (uint32_t)b << 16 | (uint32_t)c << 24;
}

static inline Instruction instruction_abx(Opcode opcode, int32_t a, int32_t bx) {
    return (uint32_t)opcode | (uint32_t)a << 7 | (uint32_t)bx << 15;
}

static inline Instruction instruction_ax(Opcode opcode, int32_t ax) {
    return (uint32_t)opcode | (uint32_t)ax << 7;
}

#endif
