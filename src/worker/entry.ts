import { type RollJob, runRollJob } from './job';

addEventListener('message', ({ data }: MessageEvent<RollJob>) => {
  postMessage({ id: data.id, roll: runRollJob(data) });
});
