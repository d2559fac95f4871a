import { taskFiles } from './ipc/task-files.ts';
import { serveTasks } from './workers/serve-tasks.ts';

serveTasks(taskFiles);
