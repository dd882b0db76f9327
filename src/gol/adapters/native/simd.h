/* Macros that compile a hot loop twice: for any processor, and for one with AVX2. */
#ifndef GOL_SIMD_H
#define GOL_SIMD_H

/* Always inlined, so that a function is compiled for each caller's instruction set. */
#define INLINE static inline __attribute__((always_inline))

/* AVX2 is chosen by hand, because target_clones needs ifunc, which musl and macOS lack. */
#if defined(__x86_64__) && !defined(GOL_NO_AVX2)
#define FOR_AVX2 __attribute__((target("avx2")))
#define HAS_AVX2 __builtin_cpu_supports("avx2")
#else
#define FOR_AVX2
#define HAS_AVX2 false
#endif

/* AVX-512 gives the same vectors twice the registers, and one instruction for any two gates. Only a
 * search's stepping gains enough from that to be compiled a third time. */
#if defined(__x86_64__) && !defined(GOL_NO_AVX2) && !defined(GOL_NO_AVX512)
#define FOR_AVX512 __attribute__((target("avx2,avx512vl,bmi,bmi2")))
#define HAS_AVX512 (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("bmi2"))
#else
#define FOR_AVX512
#define HAS_AVX512 false
#endif

#endif
