import type { RollResult, RollSpec } from '../core/roll/roll';
import RollWorker from './entry?worker&inline';
import type { RollJob } from './job';

const TIMEOUT_MS = 700;
const MAX_WORKER_FAILURES = 2;

// Referenced at module level, because iOS can garbage-collect an unreferenced worker.
let worker: Worker | undefined;
let workerFailureCount = 0;
let timeoutId: ReturnType<typeof setTimeout> | undefined;
let lastJobId = 0;
const pendingJobs = new Map<number, { job: RollJob; resolve: (roll: RollResult) => void }>();

/** Idempotent. Call it at launch, so that the first roll does not wait for the worker to start. */
export function startRollWorker() {
  try {
    if (!worker) {
      worker = new RollWorker();
      worker.onmessage = ({ data }) => {
        workerFailureCount = 0;
        completeJob(data.id, data.roll);
      };
    }
  } catch {
    // The timeout handles a worker that fails to start like one that does not respond.
  }
}

/**
 * Ignores a late or duplicate response, whose `id` is no longer pending, so each job resolves once.
 */
function completeJob(id: number, roll: RollResult) {
  pendingJobs.get(id)?.resolve(roll);
  pendingJobs.delete(id);
  clearTimeout(timeoutId);
  timeoutId = pendingJobs.size ? setTimeout(replaceWorker, TIMEOUT_MS) : undefined;
}

function replaceWorker() {
  worker?.terminate();
  worker = timeoutId = undefined;
  workerFailureCount++;
  for (const { job } of pendingJobs.values()) dispatchJob(job);
}

function dispatchJob(job: RollJob) {
  if (workerFailureCount < MAX_WORKER_FAILURES) return sendToWorker(job);
  // Fall back to the main thread. If `import('./job')` rejects, retry in a new worker.
  import('./job').then(
    ({ runRollJob: runJob }) => completeJob(job.id, runJob(job)),
    () => sendToWorker(job),
  );
}

function sendToWorker(job: RollJob) {
  startRollWorker();
  worker?.postMessage(job);
  timeoutId ??= setTimeout(replaceWorker, TIMEOUT_MS);
}

export const resolveRollInWorker = (spec: RollSpec, manualDice: RollJob['manualDice'] = []) =>
  new Promise<RollResult>((resolve) => {
    const job: RollJob = { id: ++lastJobId, spec, manualDice };
    pendingJobs.set(job.id, { job, resolve });
    dispatchJob(job);
  });
