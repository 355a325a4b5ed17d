#include "cpu_model/runtime/scheduler.h"

#include <sys/mman.h>

#include <boost/context/fiber.hpp>
#include <csignal>
#include <cstdio>

#include "cpu_model/runtime/barriers.h"
#include "cpu_model/runtime/context.h"
#include "cpu_model/runtime/races.h"
#include "cpu_model/runtime/report.h"
#include "cpu_model/runtime/shared_memory.h"

// The program declares these const. They hold the running thread's values.
#pragma GCC visibility push(default)
extern "C" {
uint3 threadIdx;
uint3 blockIdx;
uint3 blockDim;
uint3 gridDim;
}
#pragma GCC visibility pop

namespace cuda_model {

// A fiber runs one thread after another, and a new one is needed only when a thread has to wait.
struct Fiber {
  boost::context::fiber continuation;
  Address stack = 0;
};

namespace {

constexpr unsigned kMostThreads = 1024;

struct Scheduler {
  Fiber host;
  Fiber* running = &host;
  Fiber* previous = nullptr;
  std::vector<Fiber*> idle;
  std::array<Thread*, kMostThreads> ready{};
  unsigned ready_front = 0;
  unsigned ready_back = 0;
  unsigned started = 0;
  cudaError_t error = cudaSuccess;
};

Scheduler& scheduler = *new Scheduler;

// Fibers are never unwound: a GPU runs no destructors after a fault.
struct KeptStack {
  void deallocate(boost::context::stack_context&) const {}
};

void switch_to(Fiber* target) {
  scheduler.previous = std::exchange(scheduler.running, target);
  boost::context::fiber from = std::move(target->continuation).resume();
  scheduler.previous->continuation = std::move(from);
}

void work();

[[gnu::noinline]] Fiber* idle_fiber() {
  if (!scheduler.idle.empty()) {
    Fiber* fiber = scheduler.idle.back();
    scheduler.idle.pop_back();
    return fiber;
  }
  constexpr std::size_t kGuardBytes = std::size_t{1} << 20;
  auto* memory =
      static_cast<char*>(mmap(nullptr, kGuardBytes + kFiberStackBytes, PROT_NONE,
                              MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0));
  if (memory == MAP_FAILED ||
      mprotect(memory + kGuardBytes, kFiberStackBytes, PROT_READ | PROT_WRITE) != 0) {
    end_as_unsupported("more memory than this machine has");
  }
  // Stacks that all end at the same offset would evict one another from the cache.
  static std::size_t count = 0;
  boost::context::stack_context stack;
  stack.size = kFiberStackBytes - count++ % 128 * 768;
  stack.sp = memory + kGuardBytes + stack.size;

  auto* fiber = new Fiber;
  fiber->stack = address_of(memory + kGuardBytes);
  fiber->continuation = boost::context::fiber(
      std::allocator_arg, boost::context::preallocated(stack.sp, stack.size, stack), KeptStack(),
      [](boost::context::fiber&& from) {
        scheduler.previous->continuation = std::move(from);
        work();
        return boost::context::fiber();
      });
  return fiber;
}

// Threads that have not started go first, so that a spinning thread cannot starve them.
Fiber* next_fiber() {
  if (scheduler.started < block.size) return idle_fiber();
  if (scheduler.ready_front != scheduler.ready_back) {
    return scheduler.ready[scheduler.ready_front++ % kMostThreads]->fiber;
  }
  if (block.exited < block.size) report_stuck_block();
  return &scheduler.host;
}

void run_next_thread() {
  Thread& thread = block.threads[scheduler.started++];
  thread.serial = block.first_serial + thread.rank;
  thread.epoch = 0;
  thread.state = State::kReady;
  thread.reached_kernel_end = thread.has_fenced = thread.has_used_atomic = thread.discards_atomic =
      false;
  thread.call_depth = 0;
  thread.fiber = scheduler.running;
  thread.stack = thread.fiber->stack;
  thread.last_polled = 0;
  thread.polls = 0;
  thread.last_error = cudaSuccess;
  thread.knowledge.clear();

  current = &thread;
  threadIdx = thread.index;
  grid.run_thread(grid.arguments);
  settle_store();
  note_exit(thread);
}

void work() {
  for (;;) {
    while (scheduler.started < block.size) run_next_thread();
    Fiber* next = next_fiber();
    scheduler.idle.push_back(scheduler.running);
    switch_to(next);
  }
}

void run_block(Serial first_serial) {
  block.first_serial = first_serial;
  block.exited = block.at_barrier = 0;
  block.barrier_epoch = block.highest_epoch = 0;
  block.fruitless_polls = 0;
  block.anyone_acquired = false;
  block.knowledge.clear();
  block.fences.clear();
  block.fenced_before_barrier = 0;
  for (unsigned first = 0; first < block.size; first += 32) {
    Warp& warp = block.warps[first / 32];
    warp.live = block.size - first >= 32 ? ~0U : (1U << (block.size - first)) - 1;
    warp.waiting = warp.asking = 0;
    warp.has_synchronized = warp.has_synchronized_in_part = false;
    warp.whole_epoch = 0;
  }
  reset_shared_memory();
  scheduler.started = scheduler.ready_front = scheduler.ready_back = 0;
  switch_to(idle_fiber());
  current = nullptr;
}

// What the checks could not foresee, such as a call through a wild function pointer.
void on_crash(int signal, siginfo_t* info, void* machine) {
  if (current == nullptr) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
    return;
  }
#ifdef __x86_64__
  const Pc pc = static_cast<ucontext_t*>(machine)->uc_mcontext.gregs[REG_RIP] + 1;
#else
  const Pc pc = static_cast<ucontext_t*>(machine)->uc_mcontext.pc + 1;
#endif
  if (signal == SIGFPE) {
    report({Severity::kError, "division-by-zero", pc}, "an integer is divided by zero",
           {"a GPU goes on with a meaningless value; the model ends the kernel"});
    abort_grid(cudaSuccess);
  }
  if (current->stack - address_of(info->si_addr) < kFiberStackBytes) {
    report({Severity::kError, "stack-overflow", pc},
           "the thread needs more stack than any GPU gives it");
  } else {
    report({Severity::kError, "invalid-address", pc}, "the kernel crashed on a wild pointer");
  }
  abort_grid(cudaErrorIllegalAddress);
}

void catch_crashes() {
  thread_local bool has_signal_stack = false;
  if (std::exchange(has_signal_stack, true)) return;
  constexpr std::size_t kBytes = std::size_t{256} * 1024;
  const stack_t stack{new char[kBytes], 0, kBytes};
  sigaltstack(&stack, nullptr);
  struct sigaction action = {};
  action.sa_sigaction = on_crash;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL}) sigaction(signal, &action, nullptr);
}

}  // namespace

void advance_epoch(Thread& thread, Epoch epoch) {
  thread.epoch = epoch;
  if (epoch <= block.highest_epoch) return;
  block.highest_epoch = epoch;
  const Finding limit{Severity::kWarning, "limit", 0};
  if (epoch == Record::kMostEpochs && is_new(limit)) {
    report(limit, "a block passed " + std::to_string(epoch) +
                      " barriers and fences: later races within it go unseen");
  }
}

cudaError_t run_grid() {
  catch_crashes();
  if (block.threads == nullptr) {
    block.threads = new Thread[kMostThreads];
    block.warps = new Warp[kMostThreads / 32];
  }
  const dim3 blocks = grid.operation->grid;
  const dim3 threads = grid.operation->block;
  gridDim = blocks;
  blockDim = threads;
  block.size = grid.operation->block_size();
  for (unsigned rank = 0; rank < block.size; ++rank) {
    block.threads[rank].rank = rank;
    block.threads[rank].index = {rank % threads.x, rank / threads.x % threads.y,
                                 rank / threads.x / threads.y};
  }

  scheduler.error = cudaSuccess;
  const std::uint64_t count = std::uint64_t{blocks.x} * blocks.y * blocks.z;
  for (std::uint64_t i = 0; i < count; ++i) {
    blockIdx = {static_cast<unsigned>(i % blocks.x), static_cast<unsigned>(i / blocks.x % blocks.y),
                static_cast<unsigned>(i / blocks.x / blocks.y)};
    run_block(grid.operation->first_serial + i * block.size);
    const bool aborted = block.exited < block.size;
    if (aborted) break;
  }
  report_unexcused_reads();
  return scheduler.error;
}

void make_ready(Thread& thread) {
  thread.state = State::kReady;
  scheduler.ready[scheduler.ready_back++ % kMostThreads] = &thread;
}

void suspend(Thread& thread) {
  settle_store();
  Fiber* next = next_fiber();
  if (next == scheduler.running) return;
  switch_to(next);
  current = &thread;
  threadIdx = thread.index;
}

void abort_grid(cudaError_t error) {
  settle_store();
  scheduler.error = error;
  switch_to(&scheduler.host);
  __builtin_unreachable();
}

void end_hung_program() {
  std::fflush(nullptr);
  std::_Exit(EXIT_FAILURE);
}

void yield_thread() {
  if (current == nullptr) return;
  make_ready(*current);
  suspend(*current);
}

bool on_device() { return current != nullptr; }

void reach_kernel_end() { current->reached_kernel_end = true; }

}  // namespace cuda_model
