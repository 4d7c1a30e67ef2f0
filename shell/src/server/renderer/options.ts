export interface RendererOptions {
  readonly apiUrl: string;
  readonly logLevel: string;
  /** How long code may keep the processor without a pause. */
  readonly timeLimitMs: number;
  readonly memoryLimitMb: number;
}
