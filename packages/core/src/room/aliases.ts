// Names that a release exported. They stay for the programs that use them.
export { chooseBotMove as think } from './bot-moves.ts';
export {
  createRoom as foundRoom,
  type NewRoom as Founding,
  type RoomMatch as Sitting,
  type ScheduledBotMove as Thought,
} from './room.ts';
export {
  nextScheduledEvent as nextAppointment,
  type ScheduledEvent as Appointment,
} from './schedule.ts';
export { supplyRequestFor as orderFor, type SupplyRequest as Order } from './supplies.ts';
