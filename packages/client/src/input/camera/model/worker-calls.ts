type Reply<Answer> = { answer: Answer } | { error: string };

export type Call<Request, Answer> = (request: Request, transfer?: Transferable[]) => Promise<Answer>;

/** Calls a worker that uses `answerWith`. Calls may overlap, and are answered in order. */
export function callsTo<Request, Answer>(worker: Worker): Call<Request, Answer> {
  const waiting: ((reply: Reply<Answer>) => void)[] = [];
  worker.onmessage = ({ data }: MessageEvent<Reply<Answer>>) => waiting.shift()?.(data);
  worker.onerror = ({ message }) => {
    for (const settle of waiting.splice(0)) settle({ error: message });
  };
  return (request, transfer = []) =>
    new Promise((resolve, reject) => {
      waiting.push((reply) => ("error" in reply ? reject(new Error(reply.error)) : resolve(reply.answer)));
      worker.postMessage(request, transfer);
    });
}

/** In a worker: answers its calls, one at a time. */
export function answerWith<Request, Answer>(
  work: (request: Request) => Promise<Answer>,
  transferOf: (answer: Answer) => Transferable[] = () => [],
): void {
  let last = Promise.resolve();
  addEventListener("message", ({ data }: MessageEvent<Request>) => {
    last = last
      .then(() => work(data))
      .then((answer) => postMessage({ answer }, { transfer: transferOf(answer) }))
      .catch((error: unknown) => postMessage({ error: String(error) }));
  });
}
